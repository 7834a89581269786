!listsplat("x", -1)
