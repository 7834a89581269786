// error: 2 limit
class Ring<int n> { int Size = !add(Ring<!add(n, 1)>.Size, Ring<!add(n, 2)>.Size); }
def Start { int Size = Ring<0>.Size; }
