class Node;
class Leaf : Node;
class Node : Leaf;
class Own : Own;
