multiclass Sized<int bytes> {
  def _load { int Bits = !mul(bytes, 8); }
}
multiclass Word : Sized<"four">;
defm W : Word;
