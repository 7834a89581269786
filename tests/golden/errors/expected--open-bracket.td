class Op { int Cost = 0; }
let Cost = 1 in {
  def Call : Op { let Cost = !add(1, 2; }
  def Bits : Op { bits<2> Code = {1, 0; }
  def Sound : Op;
}
foreach n = [1, 2 in def Loop # n;
// The statements between the errors still ran.
assert !ne(Sound.Cost, 1), "Sound was made";
