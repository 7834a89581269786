class Op { int Latency = 1; }
def Add : Op;
def Mul : Op { let Latncy = 3; }
def Copy { int Cycles = Add.latency; }
let Size = 4 in {
  def Sub : Op;
  def Div : Op;
}
def Pasted { string Text = "cycles: " # Add.Latency; }
def Text { int Length = "abc".size; }
