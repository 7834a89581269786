// An invented dialect, written as MLIR's are: mostly classes, code, comments and guarded includes.

include "classes.td"
include "classes.td"
include "classes.td"

// A test is C++ text, which is put together from smaller tests.
class Test;
class Written<code text> : Test { code Text = "(" # text # ")"; }
class Joined<string joint, list<Test> parts> : Test {
  string Joint = joint;
  list<Test> Parts = parts;
}
class All<list<Test> parts> : Joined<"&&", parts>;
class Some<list<Test> parts> : Joined<"||", parts>;
class Applied<string subject, Test test> : Joined<"", [test]> { string Subject = subject; }

class Rule<Test test, string summary = "", string type = "::toy::Value"> {
  Test Holds = test;
  string Summary = summary;
  string CppType = type;
  string Description = "";
  code Builder = ?;
}
class Number<int width>
    : Rule<Written<"$self.isNumber(" # width # ")">, width # "-bit number", "::toy::Number"> {
  int Width = width;
  let Builder = "$builder.number(" # width # ")";
}
class OneOf<list<Rule> rules, string summary = "">
    : Rule<Some<!foreach(rule, rules, rule.Holds)>,
           !if(!empty(summary), !interleave(!foreach(rule, rules, rule.Summary), " or "), summary)>;
class Container<string kind, Rule element>
    : Rule<All<[Written<"::toy::isa<" # kind # ">($self)">, Applied<"$self.element()", element.Holds>]>,
           kind # " of " # element.Summary, "::toy::" # kind>;
class Row<list<Rule> rules> : Container<"Row", OneOf<rules>>;
class Grid<list<int> widths> : Container<"Grid", OneOf<!foreach(width, widths, Number<width>)>>;
def Flag : Number<1>;
def Word : Number<32>;
def Anything : OneOf<[Flag, Word, Row<[Flag, Word]>, Grid<[8, 16, 32, 64]>]>;

class Trait<string name> { string Name = "::toy::trait::" # name; }
def Pure : Trait<"Pure">;
def Commutes : Trait<"Commutes">;
class Method<string help, string result, string name, dag parameters = (ins), code body = [{}]> {
  string Help = help;
  string Signature = result # " " # name;
  dag Parameters = parameters;
  code Body = body;
}
def Foldable : Trait<"Foldable"> {
  list<Method> Methods = [
    Method<"Whether all operands are known.", "bool", "isKnown">,
    Method<"Computes the result.", "::toy::Value", "fold", (ins "::toy::Context &":$context), [{
      for (::toy::Value operand : $op.operands())
        context.require(operand);
      return context.evaluate($op);
    }]>,
  ];
}

class Operation<string mnemonic, list<Trait> traits = []> {
  string Name = "toy." # mnemonic;
  list<Trait> Traits = traits;
  string Summary = "";
  string Description = "";
  dag Arguments = (ins);
  dag Results = (outs);
  string Syntax = ?;
  bit HasFolder = 0;
}
class Binary<string mnemonic, Rule rule, list<Trait> traits = []>
    : Operation<mnemonic, !listconcat(traits, [Pure, Foldable])> {
  let Arguments = (ins rule:$left, rule:$right);
  let Results = (outs rule:$result);
  let Syntax = "$left `,` $right `:` type($result)";
}

def AddOperation : Binary<"add", Anything, [Commutes]> {
  let Summary = "adds two numbers, or two containers element by element";
  let Description = [{
    Both operands have the type of the result. The sum wraps around:

        %sum = toy.add %left, %right : word
  }];
  let HasFolder = 1;
}
def MaskOperation : Binary<"mask", Row<[Flag]>> {
  let Summary = "keeps the elements that are set in both rows";
}
def ScaleOperation : Binary<"scale", OneOf<[Grid<[16, 32]>, Row<[Word]>]>, [Commutes]>;
