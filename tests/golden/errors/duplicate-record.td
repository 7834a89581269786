def R0;
def R0;
foreach n = 0...3 in
  def Same;
