!range(10000001)
!listsplat(0, 10000001)
foreach n = 0...10000000 in def R # n;
