class Reg<int number, int size> { int Bits = !add(number, size); }
def Unnamed : Reg<number = 1, 32>;
def Twice : Reg<1, number = 2>;
