// prints: bits<6> Word = { 1, ?, 0, 1, 1, 0 };
class Insn { bits<6> Word; }
let Word{1...0} = 0b10, Word{5} = 1 in
let Word<3...2> = 0b01 in
def Both : Insn;
