x = m[i]
m[j] = y         // j may equal i,
z = m[i]         // so this loads again
u = m[i] + m[j]  // both are known
