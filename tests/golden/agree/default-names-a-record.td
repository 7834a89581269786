// A parameter is not in scope in its own default.
class Op;
def load : Op;
class Wrap<Op load = load> { Op Inner = load; }
def Plain : Wrap;
