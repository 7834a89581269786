!0 = !DILocaton(line: 1)
!1 = !{!named}
