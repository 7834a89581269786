// Each switch above saves some of these operations. Try them.
size = 4 * 8
x = (a + b) * size
y = size * (b + a)
z = (x - y) + c * 1
unused = a / b
live x, z
