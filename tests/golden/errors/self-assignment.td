class Op { int Size = 4; }
class Sized<int Size> : Op { let Size = Size; }
