class Reg { int Size = wide; }
def R0 : Reg;
defvar first = R0;
multiclass Forms { def _rr : Reg; }
defm ADD : Forms;
def Use { Reg a = first; Reg b = ADD_rr; Reg c = !cast<Reg>("R0"); }
