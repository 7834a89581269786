// As a tree this has 13 nodes. How many does the DAG have?
a + a * (b - c) + (b - c) * d
