class Reg;
deftype Register = Reg;
