!ad(1, 2)
!strConcat("a", "b")
!modulo(7, 2)
