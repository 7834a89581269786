// sum += (p[i] - q[i])², compiled simply
t1 = i * 8;  t2 = p[t1];  t3 = i * 8;  t4 = q[t3]
t5 = t2 - t4
t6 = i * 8;  t7 = p[t6];  t8 = i * 8;  t9 = q[t8]
t10 = t7 - t9
t11 = t5 * t10
sum = sum + t11
i = i + 1
live sum, i
