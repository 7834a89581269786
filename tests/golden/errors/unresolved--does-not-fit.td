class Insn<bits<3> group> {
  bits<3> Group = group;
  bits<4> Opcode = 0;
  bit IsLoad = 0;
}
def Field : Insn<0> {
  let Opcode = 16;
}
def Argument : Insn<8>;
let IsLoad = 2 in
def Outer : Insn<0>;
