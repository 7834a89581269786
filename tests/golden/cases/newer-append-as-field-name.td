// prints: list<int> append = [1, 2];
// prints: bits<2> prepend = { 1, 0 };
class Base { list<int> append = []; bits<2> prepend = 0; }
let append = [1] in
def Named : Base {
  let append append = [2];
  let prepend{1} = 1;
}
