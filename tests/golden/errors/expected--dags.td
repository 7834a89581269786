def ins;
def GPR;
def NoDollar { dag d = (ins GPR:a); }
def NoColon { dag d = (ins GPR$a); }
def NoComma { dag d = (ins GPR:$a GPR:$b); }
def EarlyComma { dag d = (ins, GPR:$a); }
