def 1;
