// Each value is computed once. The variables are only labels.
a = b + c
b = a - d
c = b + c   // b has changed, so this is a new value
d = a - d   // but this one is known
