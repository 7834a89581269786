// Folding: compute what is known.
!mul(6, 7)

// Sharing: store equal things once.
// !add(1, 2) folds to 3, so the halves
// below turn out to be the same node.
(mul (add x, !add(1, 2)),
     (add x, 3))

// Try it: change the last 3 to a 4.
