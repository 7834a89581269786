// Taking on a parent is a pass, and any pass settles an !and that starts with 0.
class Base;
class Alone<int n, int m = !and(0, n)> { int M = m; }
class Derived<int n, int m = !and(0, n)> : Base { int M = m; }
