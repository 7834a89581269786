class Flag<bit on> { bit Copy = !cond(true: on, false: 0); }
assert 0, "a warning alone does not fail a run";
