// error: 3 size
class Sized<int size> { int Bits = !mul(size, 8); }
def Open : Sized<?>;
