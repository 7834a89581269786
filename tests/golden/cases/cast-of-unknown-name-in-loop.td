// error: 5 R4
class Reg;
foreach n = 0...3 in def R # n : Reg;
foreach n = 0...3 in
  def Next # n { Reg After = !cast<Reg>("R" # !add(n, 1)); }
