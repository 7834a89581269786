class Insn { int Size = 4; bits<8> Word; }
def Text : Insn { let Size = "four"; }
def Wide : Insn { let Word{3...0} = 0b11111; }
let Size = [1] in
def Outer : Insn;
