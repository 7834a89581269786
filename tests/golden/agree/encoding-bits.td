// Unset operands stay as references; runs of bits split and join at any position.
class Insn<bits<7> opcode, int width> {
  field bits<70> Inst;
  bits<5> rd;
  bit wide;
  let Inst{6...0} = opcode;
  let Inst{11...7} = rd;
  let Inst{12...16} = rd;
  let Inst{17} = wide;
  let Inst{69...30} = width;
  let Inst{21...18} = Inst{3...0};
}
def Free : Insn<0b0110011, -2>;
def Fixed : Insn<3, 5> { let rd = {1, ?, 0, ?, 1}; let wide = true; }
