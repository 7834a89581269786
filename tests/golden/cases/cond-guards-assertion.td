// prints: int Value = 0;
class Positive<int n> { assert !gt(n, 0), "not positive"; int Same = n; }
class OrZero<int n> { int Value = !cond(!le(n, 0): 0, true: Positive<n>.Same); }
def Below : OrZero<-3>;
