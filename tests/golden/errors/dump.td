foreach n = [1, 2] in
  dump "round " # n;
assert 0, "a dump alone does not fail a run";
