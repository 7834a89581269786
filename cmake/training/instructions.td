// One round of instructions. Names hold the number of the round, so it can be read many times.

include "classes.td"

def : Round;

/* Vector arithmetic, in each shape that the operation has. */
let Complexity = 10 in {
  defm VADD # !size(!instances<Round>())
      : AllShapes<0b0010000, "vadd", add, [bytes, halves, words]>;
  defm VMUL # !size(!instances<Round>())
      : AllShapes<0x12, "vmul", mul>;
}
defm VSUB # !size(!instances<Round>())
      : AllShapes<20, "vsub", sub>;
defm VSHL # !size(!instances<Round>())
      : Forms<22, "vshl", shl, halves>;

// Scalar instructions, each with an encoding of its own.
let Defs = [R31], hasSideEffects = false in {
  def : Inst<0b0110011, ThreeRegisters, (outs GPR:$rd), (ins GPR:$rs, GPR:$rt),
             "add\t$rd, $rs, $rt", [(set GPR:$rd, (add GPR:$rs, GPR:$rt))]>, Timed<[1]> {
    bits<5> rt;
    let Bits{24-20} = rt;
    let Bits{14-12} = 0b000;
    let isCheap = 1;
  }
  def : Inst<0x13, WithImmediate, (outs GPR:$rd), (ins GPR:$rs, i16:$value),
             "addi\t$rd, $rs, $value", [(set GPR:$rd, (add GPR:$rs, (i16 imm:$value)))]>,
        Requires<[HasVectors]> {
    bits<10> value;
    let Bits{29...20} = value{9...0};
    let Bits{14...12} = {1, 0, value{9}};
    let Constraints = "$rd = $rs";
  }
  def : Inst<0x23, WithMemory, (outs), (ins GPR:$rs, GPR:$address), "st\t$rs, [$address]",
             [(store (i64 GPR:$rs), GPR:$address)]> {
    let mayStore = 1;
    let Hook = [{
      return !isVolatile(Address) && isAligned(Address, 8);
    }];
  }
}

// Selection patterns.
let Features = [HasVectors] in {
  def : Pat<(v4i32 (bitcast (v2i64 VR:$source))), (v4i32 VR:$source)>;
  def : Pat<(v8i16 (add (mul (v8i16 VR:$a), (splat (i16 GPR:$b))), (v8i16 VR:$c))),
            (select (shl VR:$a, (i32 1)), (load GPR:$b), VR:$c)>;
  def : Pat<(i64 (sub (i64 0), (shl GPR:$a, (i64 imm:$count)))), (mul GPR:$a, imm:$count)>;
  foreach type = [v2i32, v4i16, v8i8] in
    def : Pat<(type (load GPR:$address)), !foreach(part, (add VR:$x, GPR:$y), !subst(VR, GPR, part))>;
}

// Built-in functions.
def int_mix # !size(!instances<Round>())
    : Builtin<[any], [SameAs<0>, i32, v4i32]>;
def int_pack # !size(!instances<Round>())
    : Builtin<[v2i64, i8], [v2i64, any, v8i16, i64], "toy.pack">;
foreach type = [i16, v4i64] in
  def int_swap # type # !size(!instances<Round>())
    : Builtin<[type], [type, type]>;
