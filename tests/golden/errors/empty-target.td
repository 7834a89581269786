!subst("", "-", "abc")
