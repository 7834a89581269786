class Ratio<int by> { int Value = !div(100, by); }
class Halved<int by> { int Value = Ratio<!div(by, 2)>.Value; }
def Result { int Value = Halved<1>.Value; }
