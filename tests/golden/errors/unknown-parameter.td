class Reg<int number> { int Number = number; }
def R0 : Reg<numbr = 0>;
