class Reg { int Size = 4; }
class Reg { int Width = 4; }
multiclass Forms { def _rr; }
multiclass Forms { def _ri; }
defvar size = 1;
defvar size = 2;
class Pair<int a, int a>;
def Shadow { int x = 1; list<int> All = !foreach(x, [1], x); }
def Both { defvar x = 1; int x = 2; }
