; No order puts every operand of a cycle first: one
; reference must go forward.
!named = !{!0, !2, !4}

; After reading !0, a reader must look !1 up again.
!0 = !{!"ping", !1}
!1 = !{!"pong", !0}

; With a distinct node in the cycle, only that one
; refers forward. Turn "Sort by kind" off, and
; the uniqued one does.
!2 = !{!"list", !3}
!3 = distinct !{!"item", !2}

; A node that holds itself becomes distinct.
!4 = !{!4}
