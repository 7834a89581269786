[]
[1, "two"]
def Number { int Value = [1]; }
def Bits { bits<2> Value = [1, 0]; }
