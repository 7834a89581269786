!range(0, 4, 0)
