// error: 3 Opcode
class Insn { bits<4> Opcode; int Next = !add(Opcode, 1); }
def Partial : Insn { let Opcode{1...0} = 3; }
