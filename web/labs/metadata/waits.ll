; The bitcode writer numbers a node after its operands, but a distinct
; node waits until the uniqued nodes around it are done. So "after" comes
; before "inner". The ids on the right, #N, are not the !N of this text.
!named = !{!0}
!0 = !{!1, !"after"}
!1 = distinct !{!"inner", !2, !3, !1}

; These are equal, so they are one node.
!2 = !{!"twin"}
!3 = !{!"twin"}
