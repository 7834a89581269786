// error: 2 zero
class Split<int lanes> { int Size = !cond(!lt(lanes, 0): 0, true: !div(128, lanes)); }
def Empty : Split<0>;
