; What only one function reaches goes in that
; function's block. When @g reaches !1 too, !1 moves
; to the module, with all that is under it.
define void @f(i32 %x) {
  call void @llvm.use(metadata i32 %x), !note !0
  ret void
}

define void @g() {
  ret void, !note !2
}

declare void @llvm.use(metadata)

!0 = !{!"only f", !1}
!1 = !{!"both", i32 7}
!2 = !{!"only g", !1}
