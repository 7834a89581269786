// error: 2 -1
class Mask<int width> { int Value = !sra(255, !sub(width, 1)); }
def None : Mask<0>;
