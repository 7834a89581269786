define void @f() {
  ret void
@g = global [2 x i32] [i32 1, i32 2
!0 = !{}
