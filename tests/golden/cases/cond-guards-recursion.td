// prints: int Value = 120;
class Factorial<int n> { int Result = !cond(!eq(n, 0): 1, true: !mul(n, Factorial<!sub(n, 1)>.Result)); }
def Five { int Value = Factorial<5>.Result; }
