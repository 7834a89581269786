defvar text = !foldl("x", !range(24), all, n, all # all);
defvar copies = !foreach(n, !range(1000), text # n);
