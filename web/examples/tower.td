// Each step uses the previous value twice, so the tree doubles.
// Forty steps make two trillion nodes, and 41 are stored.
def pair;

!foldl((pair), !range(40), half, step, (pair half, half))
