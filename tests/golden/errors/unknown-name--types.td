def A { bool Flag = 1; }
def B { strng Text = ""; }
def C { float Ratio = 1; }
def D { Size = 4; }
def E { int Size; lte Size = 4; }
