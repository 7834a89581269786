class Reg<int number> {
  int Number = number
  string Name = "r" # number
}
def R0 : Reg<0>
defvar first = R0
// Nothing was lost.
assert !ne(first.Name, "r0"), "R0 was made";
