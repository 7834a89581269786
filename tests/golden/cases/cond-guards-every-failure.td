// prints: int Head = -1;
// prints: int Log = 0;
// prints: int Shifted = 0;
// prints: string Rest = "";
// prints: int Argument = 0;
// prints: int Looked = 0;
def op;
class Reg { int Size = 4; }
class Guarded<list<int> all, int n, string text, dag d> {
  int Head = !cond(!empty(all): -1, true: !head(all));
  int Log = !cond(!le(n, 0): 0, true: !logtwo(n));
  int Shifted = !cond(!lt(n, 0): 0, true: !shl(1, n));
  string Rest = !cond(!empty(text): "", true: !substr(text, 1));
  int Argument = !cond(!empty(d): 0, true: !getdagarg<int>(d, 0));
  int Looked = !cond(!empty(text): 0, true: !cast<Reg>(text).Size);
}
def Nothing : Guarded<[], -1, "", (op)>;
