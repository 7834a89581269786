class Op { int Cost = 0; int Size = 0; }
def NoOpening : Op
  let Cost = 1;
  let Size = 2;
}
def NoClosing : Op {
  let Cost = 1;

multiclass Forms
  def _rr;
  def _ri;
}
let Cost = 3 in {
  def Last : Op;
