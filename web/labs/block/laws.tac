// Try the switches: each saves operations.
size = 4 * 8
x = (a + b) * size
y = size * (b + a)
z = (x - y) + c * 1
unused = a / b
live x, z
