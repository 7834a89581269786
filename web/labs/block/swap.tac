// Labels move, and no node is made.
old = a
a = b
b = old
live a, b
