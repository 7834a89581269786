// A class is a template. Each def fills it in, and makes a record.
class Register<string prefix, int number> {
  string Name = prefix # number;
  int Width = 32;
  int Bytes = !div(Width, 8);
}

def R0 : Register<"r", 0>;
def R1 : Register<"r", 1>;

// Fields fold last, so Bytes follows the new Width.
def D0 : Register<"d", 0> { let Width = 64; }

// Click a record or a field in Result to see its graph alone.
