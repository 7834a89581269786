// A dump has no condition for a pass to visit.
class Loud<string s> { dump s; assert !ne(s, ""), "empty"; }
def Hello : Loud<"hello">;
