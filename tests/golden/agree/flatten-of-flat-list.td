class Flat<list<int> items> { list<int> Items = !listflatten(items); }
def Three : Flat<[1, 2, 3]>;
