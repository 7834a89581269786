#ifndef TRAINING_CLASSES
#define TRAINING_CLASSES

class Round;
class Node;
foreach name = ["ins", "outs", "set", "add", "sub", "mul", "shl", "load", "store", "select", "imm",
                "splat", "bitcast", "sequence"] in
  def !cast<string>(name) : Node;

class Type<int size, int lanes = 1> {
  int Size = size;
  int Lanes = lanes;
  int Bytes = !div(!mul(size, lanes), 8);
  bit IsVector = !gt(lanes, 1);
  bit IsOpen = false;
  list<int> Codes = !listconcat(!if(IsVector, [32, lanes], []<int>), [!logtwo(size)]);
}
class OpenType<int size> : Type<size> { let IsOpen = true; }
class SameAs<int position> : Type<8> { int Position = position; }
def any : OpenType<8>;
defset list<Type> Types = {
  foreach size = [8, 16, 32, 64] in {
    def i # size : Type<size>;
    foreach lanes = [2, 4, 8] in
      def v # lanes # i # size : Type<size, lanes>;
  }
}

class Register<bits<5> number, string prefix> {
  bits<16> Encoding = 0;
  let Encoding{4...0} = number;
  string AsmName = prefix # !cast<int>(number);
  list<string> Aliases = [!toupper(AsmName)];
}
foreach index = 0...31 in
  def R # index : Register<index, "r">;

class Bank<list<Type> types, dag members> {
  list<Type> Holds = types;
  dag Members = members;
  int Size = !head(types).Size;
}
def GPR : Bank<[i64, i32], (sequence "R%u", 0, 31)>;
def VR : Bank<!filter(type, Types, type.IsVector), (add R0, R1, R2, R3)>;

class Shape<Type vector, Type scalar, Bank bank, string suffix> {
  Type Vector = vector;
  Type Scalar = scalar;
  Bank Home = bank;
  string Suffix = suffix;
  bits<2> Width = !sub(!logtwo(scalar.Size), 3);
  dag Zero = (vector (splat (scalar 0)));
}
def bytes : Shape<v8i8, i8, VR, "b">;
def halves : Shape<v8i16, i16, VR, "h">;
def words : Shape<v4i32, i32, VR, "w">;
def longs : Shape<v2i64, i64, VR, "l">;

class Format<bits<4> value> { bits<4> Value = value; }
def Pseudo : Format<0>;
def ThreeRegisters : Format<1>;
def WithImmediate : Format<2>;
def WithMemory : Format<3>;

class Feature<string test> { string Test = test; }
def HasVectors : Feature<"hasVectors()">;
def HasMasks : Feature<"hasMasks()">;

class Instruction {
  string Namespace = "";
  dag Outputs;
  dag Inputs;
  string AsmString = "";
  list<dag> Pattern;
  list<Register> Uses = [];
  list<Register> Defs = [];
  list<Feature> Features = [];
  int Size = 0;
  int CodeSize = 0;
  int Complexity = 0;
  bit isReturn = false;
  bit isBranch = false;
  bit isCompare = false;
  bit isMove = false;
  bit isSelect = false;
  bit isBarrier = false;
  bit isCall = false;
  bit isCommutable = false;
  bit isPseudo = false;
  bit isCheap = false;
  bit mayLoad = ?;
  bit mayStore = ?;
  bit hasSideEffects = ?;
  string Constraints = "";
  string Decoder = "";
  code Hook = [{ return true; }];
  bits<64> Flags = 0;
}

class Inst<bits<7> opcode, Format format, dag outputs, dag inputs, string text, list<dag> pattern>
    : Instruction {
  field bits<32> Bits;
  bits<5> rd;
  bits<5> rs;
  Format Form = format;
  bits<4> FormBits = Form.Value;
  bits<2> Width = 0;
  bit IsMasked = false;
  bit IsWide = false;
  int Scale = !if(!eq(Form, WithMemory), !shl(1, Width), 0);
  let Namespace = "Toy";
  let Outputs = outputs;
  let Inputs = inputs;
  let AsmString = text;
  let Pattern = pattern;
  let Size = 4;
  let isPseudo = !eq(format, Pseudo);
  let Bits{6...0} = opcode;
  let Bits{11...7} = rd;
  let Bits{19...15} = rs;
  let Bits{31...30} = Width;
  let Flags{3...0} = FormBits;
  let Flags{5...4} = Width;
  let Flags{6} = IsMasked;
  let Flags{7} = !and(IsWide, !not(IsMasked));
  let Flags{15...8} = Scale;
}
class Masked { bit IsMasked = true; }
class Timed<list<int> cycles> { list<int> Cycles = cycles; }
class Requires<list<Feature> features> { list<Feature> Features = features; }

class Pat<dag from, dag to> {
  dag From = from;
  list<dag> To = [to];
  list<Feature> Features = [];
  int Complexity = 0;
}

class Plain<string name> {
  string Name = !subst("_M", "", !subst("_rr", "", !subst("_ri", "", !subst("_rm", "", name))));
}

multiclass Forms<bits<7> opcode, string text, Node node, Shape shape> {
  defvar bank = shape.Home;
  let Width = shape.Width in {
    def _rr : Inst<opcode, ThreeRegisters, (outs bank:$rd), (ins bank:$rs, bank:$rt),
                   !strconcat(text, ".", shape.Suffix, "\t$rd, $rs, $rt"),
                   [(set bank:$rd, (shape.Vector (node bank:$rs, bank:$rt)))]>, Timed<[1]> {
      string Base = Plain<NAME>.Name;
    }
    def _rm : Inst<!add(opcode, 1), WithMemory, (outs bank:$rd),
                   !con((ins bank:$rs), (ins GPR:$address)), text # "\t$rd, $rs, [$address]",
                   [(set bank:$rd, (node bank:$rs, (shape.Vector (load GPR:$address))))]>,
              Timed<[4, 1]> {
      let mayLoad = true;
    }
    if !ne(shape.Scalar.Size, 8) then
      def _M : Inst<opcode, Pseudo, (outs bank:$rd), (ins bank:$rs, VR:$mask), "", []>, Masked;
  }
  def : Pat<(select VR:$mask, (node (shape.Vector bank:$a), bank:$b), shape.Zero),
            (!cast<Instruction>(NAME # "_rr") bank:$a, bank:$b)>;
}

multiclass AllShapes<bits<7> opcode, string text, Node node, list<Shape> shapes = [bytes, words]> {
  foreach shape = shapes in
    defm "_" # shape.Suffix : Forms<opcode, text, node, shape>;
  let Features = [HasVectors, HasMasks] in
    defm _L : Forms<!xor(opcode, 64), text # "l", node, longs>;
}

class Numbered<list<int> marks> {
  list<int> Places = !foreach(place, !range(marks),
    !if(marks[place], !foldl(0, !range(place), sum, earlier, !add(sum, marks[earlier])), -1));
}
class Coded<int code_, int place> {
  int Value = !cond(!lt(place, 0): code_, !and(!ge(code_, 3), !le(code_, 6)): !or(!shl(place, 3), code_),
                    true: 0);
}
class Signature<list<Type> results, list<Type> parameters, string owner> {
  string Owner = owner;
  list<Type> All = results # parameters;
  list<int> Places = Numbered<!foreach(type, All, !or(type.IsOpen, !isa<SameAs>(type)))>.Places;
  bit IsOpen = !not(!empty(!filter(type, All, !isa<OpenType>(type))));
  string Text = !interleave(!foreach(type, All, !cast<string>(type)), "_");
  list<int> Codes = !listflatten(!foreach(place, !range(!size(All)),
    !foreach(each, All[place].Codes, Coded<each, Places[place]>.Value)));
  assert !le(!size(results), 2), "too many results";
}
class Builtin<list<Type> results, list<Type> parameters, string name = ""> {
  string Name = !if(!empty(name), !substr(NAME, 3), name);
  list<Type> Results = results;
  list<Type> Parameters = parameters;
  Signature Typing = Signature<Results, Parameters, NAME>;
  list<int> Codes = Typing.Codes;
}

#endif // TRAINING_CLASSES
