// prints: bits<3> Whole = { 1, 0, 1 };
// prints: bits<4> Word = { 1, 0, 1, ? };
class Insn<int form> {
  int Mode = 5;
  bits<3> Whole = !cond(!eq(form, 0): 0b000, true: Mode);
  bits<4> Word;
  let Word{3...1} = !cond(!eq(form, 0): 0b000, !eq(form, 1): Mode, true: 0b111);
}
def One : Insn<1>;
