class Reg { int Size = 4; };
