def Sum { int x = 1 + 2; }
def Less { int x = 3 -2; }
def Same { bit x = 1 == 2; }
def Choice { int x = 1 ? 2 : 3; }
def Group { int x = (1); }
def Half { int x = 0.5; }
def Comma { int x = !add(1 2); }
def Keyword { string in = "x"; }
def Plain { list all = [1]; }
