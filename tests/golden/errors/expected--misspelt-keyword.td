clas Reg { int Size = 4; }
Def R0 : Reg;
// What those two would have defined is not asked for again.
def R1 : Reg;
def Pair { list<Reg> Both = [R0, R1]; }
