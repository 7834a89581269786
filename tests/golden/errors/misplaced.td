foreach n = [1, 2] in {
  class Inner;
}
multiclass Forms {
  multiclass Inner { def _rr; }
}
class Op {
  int Cost = 0;
  if 1 then {
    let Cost = 1;
  }
}
class Outer {
  def Inner : Op {
    let Cost = 1;
  }
}
