class Op { list<int> Uses = [1]; }
class Named { string Uses = "all"; }
def Both : Op, Named;
