class Op { string Mnemonic; int Size; }
def Bare : Op;
def OwnField : Op { int Bits = !mul(Size, 8); }
def OtherRecord { string Text = !strconcat("op.", Bare.Mnemonic); }
def Circle { int a = 1; int b = a; let a = b; }
def Index { list<int> All = [1, 2]; int Third = All[2]; }
def Parse { int Number = !cast<int>("12"); }
class Passed<int size> { int Bits = !mul(size, 8); }
def Argument : Passed<?>;
