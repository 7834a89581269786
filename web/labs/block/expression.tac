// As a tree: 13 nodes. And as a DAG?
a + a * (b - c) + (b - c) * d
