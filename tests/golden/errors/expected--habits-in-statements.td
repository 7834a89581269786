class Reg<int number> { int Number = number; bits<4> Code; }
def Round : Reg(0);
def Equal = Reg<1>;
def NoLet : Reg<2> { Number = 3; }
def Square : Reg<3> { let Code[0] = 1; }
multiclass Pair { def _lo; };
defm Body : Pair { let x = 1; }
for i = 0...3 in def R # i;
foreach i in [1, 2] def S # i;
int size = 3;
# a comment
