// Instances are keyed on their arguments as written, made even when overridden, and made on demand.
class V<int n = 1> { int v = n; }
def Spellings { V A = V<>; V B = V<1>; V C = V<n = 1>; }
class Overridden<int n> { V X = V<n>; }
def Kept : Overridden<7> { let X = V<8>; }
def OnDemand {
  int k = 20;
  int j = 30;
  int a;
  int b;
  let a = !add(b, V<k>.v);
  let b = V<j>.v;
}
