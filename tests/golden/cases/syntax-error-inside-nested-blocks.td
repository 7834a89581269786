// error: 7 def
class Op { int Cost = 0; }
multiclass Forms {
  foreach n = [1, 2] in {
    let Cost = n in {
      if !eq(n, 1) then {
        deff _rr : Op;
      }
    }
  }
}
