// error: 3 limit
class Insn { bits<8> Word; }
def Big : Insn { let Word{4000000000...0} = 0; }
