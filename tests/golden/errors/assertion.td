class Lanes<int count> {
  assert !gt(count, 0), "a vector needs lanes, not " # count;
}
def None : Lanes<0>;
def Holder { Lanes Inner = Lanes<-2>; }
// A loop fails once, however often it runs.
foreach n = [4, -1, -3] in
  def V # n : Lanes<n>;
