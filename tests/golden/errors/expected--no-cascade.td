class Sized int size> { int Size = size; }
def Word : Sized<4>;
class Insn { bits<4> Code; int Cost = 0; }
let Cost = 1 in
def NoColon Insn;
def NoBrace : Insn {
  let Code = 1, 0, 0, 1};
  let Cost = 2;
}
def NoDots : Insn { let Code{3 1} = 0; }
multiclass Forms {
  def _rr : Insn;
defset list<Insn> All = {
  defm ADD : Forms;
  def SUB : Insn { let Cost = ; }
}
assert !eq(!size(All), 2), "a set that lacks a member is not used";
