// Thirty thousand records.
class Register<int bank, int number> {
  int Bank = bank;
  int Number = number;
  bit Reserved = !eq(number, 0);
}

foreach bank = 0...299 in
  foreach number = 0...99 in
    def R#bank#_#number : Register<bank, number>;
