// error: 3 Again
class Again<int n> { int Value = Again<n>.Value; }
def Start { int Value = Again<0>.Value; }
