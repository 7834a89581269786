class Op { int Cost = 0; }
let Cost = 2 {
  def Mul : Op;
}
foreach n = [1, 2]
  def Shift # n : Op { let Cost = n; }
if 1 {
  def Yes;
} else {
  def No;
}
