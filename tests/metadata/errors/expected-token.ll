; Each definition has one error, and the next is still read.
!0 = !{!1 !2}
!1 = !{1}
!2 = !{"text"}
!3 = !"text"
!4 = !{!0,
!5 = !DIFile("a.c")
!6 = !DIFile(filename: a.c)
!named = !{!{}}
int main() {}
define void @f() {
  #dbg_value(i32 0, !0)
  ret void !dbg !0
}
