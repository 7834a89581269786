class Insn { bits<8> Word; int Size = 1; }
def Outside : Insn { let Word{8...0} = 0; }
def Twice : Insn { let Word{1, 1} = 0; }
def NoBits : Insn { let Size{0} = 1; }
def Read : Insn { bit Top = Word{8}; }
def Text { bit First = "abc"{0}; }
