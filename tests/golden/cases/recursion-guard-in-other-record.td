// prints: int Length = 3;
class IsEmpty<list<int> all> { bit Yes = !empty(all); }
class Count<list<int> all> {
  bit done = IsEmpty<all>.Yes;
  int Size = !if(done, 0, !add(1, Count<!tail(all)>.Size));
}
def Three { int Length = Count<[7, 8, 9]>.Size; }
