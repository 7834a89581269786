// An instruction word, assembled from slices of bits.
class Format<bits<2> opcode> {
  bits<3> Target;
  bits<3> Source;
  bits<8> Word;
  let Word{7...6} = opcode;
  let Word{5...3} = Target;
  let Word{2...0} = Source;
}

// With its operands unset, the word still refers to them.
def Move : Format<0b01>;

// With both set, it folds to plain bits.
def Clear : Format<0b11> { let Target = 5; let Source = 5; }

!cast<int>(Clear.Word)
