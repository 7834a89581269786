class Vector<int lane> { int Lanes = !div(128, lane); }
class Narrower<int lane> : Vector<!sub(lane, 8)>;
multiclass Forms<int lane> { def _rr : Narrower<lane>; }
multiclass Widths<int least> {
  foreach width = [32, least] in
    defm _ # width : Forms<width>;
}
defm ADD : Widths<8>;
