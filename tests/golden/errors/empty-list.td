class First<list<int> all> { int Value = !head(all); }
def None : First<[]>;
