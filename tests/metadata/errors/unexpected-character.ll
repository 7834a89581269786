// not a comment here
!0 = !{!“text”}
