// An instruction and its pattern, on LLVM's own classes.
include "llvm/Target/Target.td"

foreach i = 0...3 in
  def R#i : Register<"r"#i> { let HWEncoding = i; }
def GPR : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 3)>;

class Arithmetic<bits<4> opcode, string asm> : Instruction {
  bits<2> rd;
  bits<2> rs;
  bits<8> Inst = { opcode, rd, rs };
  let Namespace = "Toy";
  let OutOperandList = (outs GPR:$rd);
  let InOperandList = (ins GPR:$src, GPR:$rs);
  let Constraints = "$rd = $src";
  let AsmString = asm # " $rd, $rs";
}

let isCommutable = true in
def ADD : Arithmetic<0b0001, "add">;

// Select ADD for the DAG node "add".
def : Pat<(add GPR:$a, GPR:$b), (ADD GPR:$a, GPR:$b)>;
