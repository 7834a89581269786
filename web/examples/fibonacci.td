// The calls that a naive Fibonacci function makes, as a dag.
def add;

class Fib<int n> {
  dag Calls = !if(!lt(n, 2),
                  (add n),
                  (add Fib<!sub(n, 1)>.Calls, Fib<!sub(n, 2)>.Calls));
}

// The tree grows exponentially; what is stored grows by one node
// a level. Try 60.
Fib<6>.Calls
