class Reg<int number> { int Number = number; }
def Text : Reg<"zero">;
def Unset : Reg<number = ?>;
class Default<int size = "wide">;
