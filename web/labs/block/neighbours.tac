// Neither store can change m[i].
x = m[i]
m[i + 1] = 0
n[i] = 0
y = m[i]
