foreach letter = "abc" in
  def R # letter;
