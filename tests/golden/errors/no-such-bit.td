// The choice has the type of its last arm, but the value of its first.
class Pick<bit narrow, bits<4> wide> { bit Top = !if(narrow, !if(narrow, 0b11, 0), wide){3}; }
def Narrow : Pick<1, 0>;
