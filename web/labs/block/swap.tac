// Labels move, and no node is made. Writing it out needs a temporary.
old = a
a = b
b = old
live a, b
