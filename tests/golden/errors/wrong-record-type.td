class Reg;
def add;
!cast<Reg>("add")
!getdagop<Reg>((add 1))
