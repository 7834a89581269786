// What is not known yet stays symbolic. The rest folds anyway:
// here !mul(4, 8) is 32 already, while n is still awaited.
class Buffer<int n> {
  int Size = !add(n, !mul(4, 8));
  int Padded = !shl(!add(n, 32), 1);
}

// Both fields wait on the very same node, !add(n, 32).
// Remove the slashes below to give n a value.

// def Small : Buffer<8>;
