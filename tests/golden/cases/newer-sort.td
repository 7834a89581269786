// prints: list<int> Falling = [3, 2, 1];
// prints: list<string> ByText = ["B", "a", "ab", "b"];
// prints: list<Reg> BySize = [AL, AH, AX];
// prints: list<int> Nothing = [];
// prints: list<int> Late = [-1, 2, -3];
class Reg<int size> { int Size = size; }
def AX : Reg<16>;
def AL : Reg<8>;
def AH : Reg<8>;
class Sorted<list<int> all> { list<int> Late = !sort(n, all, !mul(n, n)); }
def Orders : Sorted<[-3, 2, -1]> {
  list<int> Falling = !sort(n, [2, 3, 1], !sub(0, n));
  list<string> ByText = !sort(s, ["b", "ab", "B", "a"], s);
  list<Reg> BySize = !sort(r, [AX, AL, AH], r.Size);
  list<int> Nothing = !sort(n, []<int>, n);
}
