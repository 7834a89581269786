// error: 3 limit
defvar all = [1, 2];
def Big { list<int> Part = all[0...4000000000]; }
