// stats: treeNodes 2199023255551
def op;
class Tower<dag base> { dag Top = !foldl(base, !range(40), below, n, (op below, below)); }
def High : Tower<(op)>;
