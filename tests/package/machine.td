def ins; def add;
class Register<int number> { bits<3> Encoding = number; list<Register> Aliases = []; }
foreach i = 0...2 in def R#i : Register<i>;
def SP : Register<7> { let Aliases = [R0, R1]; }

class Instruction<bits<2> opcode, string text> {
  bits<3> Source;
  bits<8> Inst = { opcode, Source, SP.Encoding };
  string Text = text # "\t$source";
  dag Operands = (ins:$all R0:$source, (add R1, -1), $rest, [1, 2], "s");
  bit IsFirst = !eq(opcode, 0);
  code Hook = [{ return 1; }];
  int Cost;
}
def PUSH : Instruction<0, "push">;
def POP : Instruction<3, "pop"> { let Source = 5; }
