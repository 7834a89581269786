// prints: string Fit = "none";
class Split<int lanes> {
  string Fit = !cond(!eq(lanes, 0): "none", !gt(!div(128, lanes), 8): "wide", true: "narrow");
}
def Empty : Split<0>;
