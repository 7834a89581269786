defvar text = !foldl("x", !range(20), all, n, all # all);
defvar places = !foreach(n, !range(100000), !find(text, "round " # n));
