defvar squares = !foreach(n, !range(1, 6), !mul(n, n));

// Two ways to the same list end at the same node.
squares
!listconcat([1, 4], [9, 16, 25])

// Keep some elements, add them all up, or spell them out.
!filter(n, squares, !eq(!and(n, 1), 1))
!foldl(0, squares, sum, n, !add(sum, n))
!interleave(squares, " < ")
