class Sized { int Size = 4; }
def Own : Sized { int Bytes = Own.Size; }
