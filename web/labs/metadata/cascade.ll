; Two chains look different until their last links
; are defined. Then !5 equals !4, so !3 equals !2,
; so !1 equals !0.
!named = !{!0, !1, !6, !7}
!0 = !{!"top", !2}
!1 = !{!"top", !3}
!2 = !{!"middle", !4}
!3 = !{!"middle", !5}
!4 = !{i32 42}
!5 = !{i32 42}

; Distinct nodes stay apart, whatever they hold.
!6 = distinct !{!0}
!7 = distinct !{!1}
