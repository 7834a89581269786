// error: 2 limit
def Big { list<int> All = !listsplat(0, 9000000000000); }
