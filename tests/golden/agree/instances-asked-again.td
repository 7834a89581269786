// A search goes on from where it ended, whether it lists or counts.
class Reg;
class Wide;
foreach i = 0...33 in
  def r # !sub(40, i) : Reg;

class Census {
  int All = !size(!instances<Reg>());
  int Ones = !size(!instances<Reg>("1"));
  bit NoSixes = !empty(!instances<Reg>("^r6"));
  list<Reg> Short = !instances<Reg>("^r.$");
}
foreach i = [5, 6, 100, 1] in
  def r # i : Reg, Census;

// A record that is being built is not found yet, and is found later.
class Looks<string own> { Reg Self = !cast<Reg>(own); list<Reg> Short = !instances<Reg>("^r.$"); }
def r2 : Reg, Looks<"r2">;
def After : Census;

// Records are found under a parent that their class gains later.
class Late;
def x : Late;
def NotYet { list<Wide> Found = !instances<Wide>(); }
class Late : Wide;
def Now { list<Wide> Found = !instances<Wide>(); }
