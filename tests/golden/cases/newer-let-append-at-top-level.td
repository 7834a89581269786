// prints: list<string> Needs = ["first", "base", "outer", "inner", "body"];
// prints: list<string> Needs = ["base", "form", "outer"];
class Insn { list<string> Needs = ["base"]; }
multiclass Forms { let append Needs = ["form"] in def _rr : Insn; }
let append Needs = ["outer"] in {
  let append Needs = ["inner"], prepend Needs = ["first"] in
  def Plain : Insn { let append Needs = ["body"]; }
  defm ADD : Forms;
}
