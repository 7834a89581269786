multiclass Alias { def _alias; }
foreach round = 0...3 in
  defm : Alias;
assert 0, "a warning alone does not fail a run";
