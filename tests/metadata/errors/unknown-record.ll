define void @f() {
  #dbg_vaule(i32 0, !0, !0, !0)
  ret void
}
