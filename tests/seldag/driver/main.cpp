// Prints scripts, each with the graph that libLLVM's SelectionDAG makes of it.
//   seldag-driver table WIDTH…
//   seldag-driver random FIRST_SEED COUNT [MOST_LINES]
#include <string>
#include <vector>

#include "random_author.h"
#include "table_author.h"

int main(int argc, char **argv) {
  std::vector<unsigned> numbers;
  for (int index = 2; index < argc; ++index)
    numbers.push_back(std::stoul(argv[index]));
  const std::string kind = argc > 1 ? argv[1] : "";
  RealDag real;
  if (kind == "table") {
    TableAuthor author(real);
    for (const unsigned width : numbers)
      author.write(width, llvm::outs());
  } else if (kind == "random" && numbers.size() >= 2) {
    RandomAuthor author(real);
    for (unsigned seed = numbers[0]; seed < numbers[0] + numbers[1]; ++seed)
      author.write(seed, numbers.size() > 2 ? numbers[2] : ~0U, llvm::outs());
  } else {
    llvm::errs() << "usage: seldag-driver table WIDTH… | random FIRST_SEED COUNT [MOST_LINES]\n";
    return 1;
  }
}
