def add;
def mul;
!con((add 1), (mul 2))
