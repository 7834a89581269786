class Low<int top> { bits<8> Word; bits<4> Part = Word{top...0}; }
foreach n = -1...3 in def R # n;
