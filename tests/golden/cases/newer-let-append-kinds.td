// prints: dag Operands = (ins 0:$first, 1:$a, 2:$b);
// prints: string Text = "<add>";
// prints: list<int> WasUnset = [7];
// prints: list<int> FromArgument = [1, 5];
def ins;
class Base {
  dag Operands = (ins 1:$a);
  string Text = "add";
  list<int> WasUnset;
  list<int> FromArgument = [1];
}
class More<int n> : Base { let append FromArgument = [n]; }
def Full : More<5> {
  let append Operands = (ins 2:$b);
  let prepend Operands = (ins 0:$first);
  let prepend Text = "<";
  let append Text = ">";
  let prepend WasUnset = [7];
}
