class Reg;
class Wide : Reg;
def X0 : Wide, Reg;
