include "no-such-file.td"
// The file might have defined this class.
def R0 : Reg;
