// bits<8> does not convert to bit, but the elements join as int, which does.
class Mixed { list<bit> L = [0b00100111, 0]<bit>; }
