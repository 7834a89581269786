// Both rounds make anonymous_0_r; the first is kept.
multiclass One<int n> { def _r { int N = n; } }
foreach i = [1, 2] in defm : One<i>;
