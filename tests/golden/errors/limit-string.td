!foldl("x", !range(26), all, n, all # all)
