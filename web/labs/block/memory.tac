// i and j may be equal, so the store kills the first load.
x = m[i]
m[j] = y
z = m[i]

// No store comes between, and the element m[j] was just written.
u = m[i] + m[j]
