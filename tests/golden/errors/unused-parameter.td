class Reg<int number>;
assert 0, "a warning alone does not fail a run";
