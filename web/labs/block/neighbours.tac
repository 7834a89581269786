// i and i + 1 cannot be equal, and m and n are different arrays.
x = m[i]
m[i + 1] = 0
n[i] = 0
y = m[i]
