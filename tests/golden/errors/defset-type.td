class Reg;
defset Reg All = {
  def R0 : Reg;
}
