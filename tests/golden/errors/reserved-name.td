class Reg { string NAME = "r"; }
