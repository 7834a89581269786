def ins;
def outs;
def GPR;
class Insn<dag results, dag operands> { dag All = !con(results, operands); }
def ADD : Insn<(outs GPR:$rd), (ins GPR:$rs)>;
