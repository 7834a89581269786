def op;
def Tower { dag Top = !foldl((op), !range(40), below, n, (op below, below)); }
