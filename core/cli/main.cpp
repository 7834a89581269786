#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "cli/checking.h"
#include "cli/explaining.h"
#include "cli/files.h"
#include "cli/heap.h"
#include "cli/options.h"
#include "inspect/dot.h"
#include "inspect/labs.h"
#include "inspect/run.h"
#include "inspect/selection.h"
#include "inspect/sharing.h"
#include "source/output.h"
#include "tablegen/lab.h"
#include "tablegen/print/graph.h"
#include "tablegen/print/json.h"
#include "tablegen/print/records.h"
#include "tablegen/session.h"

namespace dagfold::cli {
namespace {

using tablegen::World;

void putStats(const inspect::Sharing &sharing, std::vector<inspect::Figure> figures, uint64_t work,
              const std::vector<inspect::PoolFigures> &pools, Output &out) {
  out.put(fmt::format(R"({{"treeNodes":"{}","dagNodes":{},)", sharing.treeNodes, sharing.dagNodes));
  if (sharing.backEdges > 0)
    figures.push_back({"backEdges", sharing.backEdges});
  figures.push_back({"work", work});
  for (const inspect::Figure &figure : figures)
    out.put(fmt::format(R"("{}":{},)", figure.name, figure.value));
  out.put(R"("pools":{)");
  std::string_view separator;
  for (const inspect::PoolFigures &pool : pools)
    out.put(fmt::format(R"({}"{}":{{"requests":{},"hits":{},"unique":{},"bytes":{}}})",
                        std::exchange(separator, ","), pool.name, pool.requests, pool.hits,
                        pool.unique, pool.bytes));
  out.put("}}\n");
}

void printStats(const World &world, Output &out) {
  std::vector<inspect::NodeId> roots;
  roots.reserve(world.expressions.size());
  for (const tablegen::BareExpression &expression : world.expressions)
    roots.emplace_back(expression.value.raw);
  for (const tablegen::Record &record : world.records)
    if (record.state == tablegen::Record::State::Sound)
      tablegen::appendNodes(world.records.fields(record), roots);
  putStats(inspect::measureSharing(tablegen::ValueGraph(world), roots), {}, world.budget.work(),
           tablegen::poolFigures(world), out);
}

std::optional<Diagnostic> perform(Action action, const World &world, Output &out) {
  if (action == Action::Json)
    return tablegen::printJson(world, out);
  if (action == Action::Default && !world.expressions.empty())
    return tablegen::printExpressions(world, out);
  if (action == Action::Default || action == Action::Records)
    return tablegen::printRecords(world, out);
  if (action == Action::Stats)
    printStats(world, out);
  if (action == Action::Dot)
    tablegen::printDot(world, out);
  return std::nullopt;
}

/// For the labs whose results are lines.
void perform(Action action, const inspect::Lab &lab, Output &out) {
  if (action == Action::Default)
    lab.run()->print(out);
  if (action == Action::Json)
    lab.run()->printJson(out);
  if (action != Action::Stats && action != Action::Dot)
    return;
  const std::unique_ptr<inspect::Scene> scene = inspect::sceneOf(lab, inspect::ItemKeys(lab), {});
  if (action == Action::Stats)
    putStats(scene->sharing(), lab.run()->figures(), lab.work(), lab.nodes().pools(), out);
  else
    inspect::writeDot(scene->source(), scene->roots(), scene->namer(), out);
}

void writeDependencies(const Options &options, const Sources &sources) {
  std::vector<std::string_view> names;
  for (uint32_t file = kMainFile.raw + 1; file <= sources.size(); ++file)
    names.emplace_back(sources.name(FileId(file)));
  std::ranges::sort(names);
  OutputFile rule(options.dependencyFile);
  rule.write(options.output + ":");
  for (const std::string_view name : names)
    rule.write(fmt::format(" {}", name));
  rule.write("\n");
  rule.commit();
}

void report(const Diagnostic &diagnostic, const Sources &sources) {
  const std::string text = render(diagnostic, sources);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

/// Reports on a finished run and, unless it failed, writes the output. Exiting here leaves the
/// run's memory to the system, which is quicker than freeing it.
[[noreturn]] void finish(const Options &options, const Sources &sources,
                         std::span<const Diagnostic> diagnostics,
                         const std::function<std::optional<Diagnostic>(Output &)> &write) {
  bool isSound = true;
  for (const Diagnostic &diagnostic : diagnostics) {
    isSound = isSound && diagnostic.severity != Severity::Error;
    if (options.warnsOfUnusedParameters || diagnostic.code != "unused-parameter")
      report(diagnostic, sources);
  }
  if (isSound) {
    OutputFile file(options.output);
    Output out([&](std::string_view bytes) { file.write(bytes); });
    const std::optional<Diagnostic> refusal = write(out);
    isSound = !refusal;
    if (refusal) {
      report(*refusal, sources);
    } else {
      out.flush();
      if (!options.dependencyFile.empty())
        writeDependencies(options, sources);
      file.commit(options.writesOnlyIfChanged);
    }
  }
  std::exit(isSound ? 0 : 1);
}

[[noreturn]] void run(const Options &options) {
  const bool readsInput = options.input == "-";
  std::optional<std::string> text = readsInput ? readStream(stdin) : readFile(options.input);
  if (!text)
    throw FileError("read", options.input);
  const std::string name = readsInput ? "<stdin>" : options.input;

  // The Records lab keeps what it takes to explain a run, which a plain session need not pay for.
  const bool explains = options.action == Action::Steps || options.action == Action::Explain;
  if (explains || options.language != nullptr) {
    const std::unique_ptr<inspect::Lab> lab =
        options.language != nullptr ? inspect::makeLab(*options.language) : tablegen::makeLab();
    const auto read = [&](const std::string &path) {
      if (path != name)
        return readFile(path);
      // Only Records reads its main file more than once.
      return options.language != nullptr ? std::move(text) : std::optional(text);
    };
    lab->open({.main = name,
               .includeFolders = options.includeFolders,
               .libraryFolders = options.includeFolders,
               .macros = options.macros,
               .switches = options.switches},
              read);
    lab->advance(UINT64_MAX);
    finish(options, lab->sources(), lab->diagnostics(), [&](Output &out) {
      if (explains)
        explain(*lab, options, out);
      else
        perform(options.action, *lab, out);
      return std::nullopt;
    });
  }
  tablegen::Session session({.parser = {options.allowsBareExpressions},
                             .includes = {readFile, options.includeFolders},
                             .macros = options.macros},
                            name, std::move(*text));
  session.advance();
  const World &world = session.world();
  finish(options, world.sources, world.reporter.all(),
         [&](Output &out) { return perform(options.action, world, out); });
}

} // namespace
} // namespace dagfold::cli

int main(int argc, char **argv) {
  using namespace dagfold::cli;
  useHugePagesForHeap();
  try {
    if (argc > 1 && std::string_view(argv[1]) == "check")
      return checkAnswers({argv + 1, static_cast<size_t>(argc - 1)});
    const std::variant<Options, int> parsed = parseOptions({argv, static_cast<size_t>(argc)});
    if (const int *status = std::get_if<int>(&parsed))
      return *status;
    run(std::get<Options>(parsed));
  } catch (const std::exception &error) {
    std::fprintf(stderr, "dagfold: error: %s\n", error.what());
    return 1;
  }
}
