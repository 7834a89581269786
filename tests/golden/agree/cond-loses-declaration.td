// The chosen arm is a bit and the !cond an int, so LLVM drops the whole value.
class Lost<bit u, bit d = !cond(1: u, 0: 0)> { bit F = !cond(1: d, 0: 0); }
