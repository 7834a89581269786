// prints: int ByText = 2;
// prints: string ByRecord = "second";
// prints: int First = 1;
// prints: int Guarded = 0;
// prints: list<int> Default = [];
def A;
def B;
class Picked<string name, int n> {
  int ByText = !switch(name, "one": 1, "two": 2, 0);
  string ByRecord = !switch(B, A: "first", B: "second", "other");
  int First = !switch(n, 0: 1, 0: 2, 3);
  int Guarded = !switch(n, 0: 0, !div(8, n));
  list<int> Default = !switch(n, 1: [1], []);
}
def Two : Picked<"two", 0>;
