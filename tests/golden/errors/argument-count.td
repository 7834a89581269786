class Reg<int number, int size = 32> { int Bits = !add(number, size); }
def TooFew : Reg;
def TooMany : Reg<1, 2, 3>;
