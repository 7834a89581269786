// A !cond that an unset condition holds up is not an unresolved value.
class Pick<bit b> { list<int> L = [!cond(b: 1, true: 2)]; }
def Unset : Pick<?>;
