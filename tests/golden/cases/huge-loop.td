// error: 2 limit
foreach n = 0...4000000000 in def R # n;
