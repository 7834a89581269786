def Pasted { int Size = 4; }
assert !ne(Pasted.Size, 4), "Pasted was made";
