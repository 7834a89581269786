// Instances in a dag's arguments are made before the one in its operator.
class V<int n> { int v = n; }
class Holder<int i> { dag D = (V<i> (V<!add(i, 1)> V<!add(i, 2)>)); }
def Ten : Holder<10>;
