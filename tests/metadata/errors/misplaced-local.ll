!0 = !{i32 %x}
!1 = !DIArgList(i32 1)
