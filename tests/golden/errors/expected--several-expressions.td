(add x, (mul y, 2)
!add(1, 2) !add(3, 4)
1 + 2
!mul(2,
