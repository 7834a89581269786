// Instruction patterns, as in a compiler's back end.
def set; def add; def mul; def GPR; def imm;

class Inst<string asm, dag result> {
  string Asm = asm;
  dag Pattern = (set GPR:$d, result);
}

// A multiclass makes several records from each defm.
multiclass Arithmetic<string asm, dag op> {
  def rr : Inst<asm, !con(op, (? GPR:$a, GPR:$b))>;
  def ri : Inst<asm # "i", !con(op, (? GPR:$a, imm:$b))>;
}

defm ADD : Arithmetic<"add", (add)>;
defm MUL : Arithmetic<"mul", (mul)>;

// This one reuses a node that MULrr already made.
def MADD : Inst<"madd", (add (mul GPR:$a, GPR:$b), GPR:$c)>;
