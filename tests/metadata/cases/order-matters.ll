; !0 and !1 are equal when !1 is read, so they are one node, which then holds itself.
; !2 has become distinct by the time that !3 is read, so those stay two.
!named = !{!0, !1, !2, !3}
!0 = !{!1}
!1 = !{!1}
!2 = !{!2}
!3 = !{!2}
