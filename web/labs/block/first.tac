// Each value is computed once.
// Variables are only labels on values.
a = b + c
b = a - d
c = b + c   // new, as b has changed
d = a - d   // known already
