class Reg;
defset list<Reg> All = {
  def R0 : Reg;
  def Stray;
}
