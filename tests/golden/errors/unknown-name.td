class Register { int Size = 4; }
multiclass Forms { def _rr; }
def Stack : Register;
def A : Regster;
def B { Register r = Stakc; }
def C : Forms;
defm D : Register;
def E : Stack;
def F { Register r = Register; }
def G { int Early = Late; int Late = 1; }
def H { string Own = NAME; }
def I { int Sum = add(1, 2); }
def J { bit Flag = True; }
