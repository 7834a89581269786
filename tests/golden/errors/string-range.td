!substr("abc", 4)
!substr("abc", 1, -1)
!find("abc", "b", 9)
