class Reg;
def Stack : Reg;
class Use<string name> { Reg Used = !cast<Reg>(name); }
def Push : Use<"Stak">;
