// A pass turns a whole !cond or !foldl among bits into its bit 0, and leaves an !if as it is.
class Written {
  bit b;
  list<bit> l;
  field bits<3> B = {!cond(b: b, true: b), !foldl(b, l, all, x, x), !if(b, b, b)};
}
class Passed : Written;
def Open : Written;
