assert "yes", "a condition is a number";
dump 42;
