class Op { int Cost = 1; }
def Mul : Op { let append Cost = 2; }
