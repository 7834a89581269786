; A node is numbered after its operands, but a
; distinct one waits for the uniqued nodes around
; it. So "after" comes before "inner".
!named = !{!0}
!0 = !{!1, !"after"}
!1 = distinct !{!"inner", !2, !3, !1}

; These are equal, so they are one node.
!2 = !{!"twin"}
!3 = !{!"twin"}
