#define WIDE
#define WIDE
assert 0, "a warning alone does not fail a run";
