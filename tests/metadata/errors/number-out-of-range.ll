!0 = !DILocation(column: 65536, scope: !1)
!1 = !DISubrange(count: 9223372036854775808)
!2 = !DIBasicType(size: -1)
!99999999999 = !{}
