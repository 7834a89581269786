class Count<int n> { int Value = Count<!add(n, 1)>.Value; }
def Endless { int Value = Count<0>.Value; }
