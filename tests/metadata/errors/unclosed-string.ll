!0 = !{!"never closed}
!1 = !{}
