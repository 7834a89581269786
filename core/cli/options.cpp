#include "cli/options.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include <CLI/CLI.hpp>

#include "inspect/labs.h"

namespace dagfold::cli {
namespace {

/// LLVM takes one dash or two before any option, and `=` before any value.
std::string inUsualSpelling(std::string_view argument) {
  if (argument.size() < 2 || argument[0] != '-' || argument == "--")
    return std::string(argument);
  const std::string_view body = argument.substr(argument[1] == '-' ? 2 : 1);
  const bool isLetter = body.size() == 1 || body[1] == '=' || body[0] == 'I' || body[0] == 'D';
  if (!isLetter)
    return "--" + std::string(body);
  return "-" + std::string(body.substr(0, 1)) +
         std::string(body.substr(body.size() > 1 && body[1] == '=' ? 2 : 1));
}

std::string checkMacro(const std::string &name) {
  const auto isWordByte = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  const bool isName = !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
                      std::ranges::all_of(name, isWordByte);
  return isName ? "" : "'" + name + "' is not a macro name; a macro has a name and no value";
}

/// Adds `--lab`, and a pair of flags for each switch. Labs may share a switch's name.
void addLabs(CLI::App &app, std::string &lab, std::vector<std::string> &switches) {
  std::vector<std::string> names = {"records"};
  for (const inspect::Language *language : inspect::languages()) {
    names.emplace_back(language->name);
    for (const inspect::Switch &choice : language->switches) {
      const std::string name(choice.name);
      const std::string help = std::string(language->name) + ": " + std::string(choice.help) +
                               (choice.isOnByDefault ? "" : " Off by default.");
      if (CLI::Option *known = app.get_option_no_throw("--" + name)) {
        known->description(known->get_description() + "\n" + help);
        continue;
      }
      const auto set = [&switches, name](int64_t count) {
        switches.push_back((count > 0 ? "" : "no-") + name);
      };
      app.add_flag_function(std::string("--").append(name).append(",!--no-").append(name), set,
                            help)
          ->trigger_on_parse()
          ->group("SWITCHES");
    }
  }
  app.add_option("--lab", lab, "The language of FILE; by default its extension tells")
      ->type_name("NAME")
      ->check(CLI::IsMember(names));
}

/// Throws if an option belongs to another lab than the chosen one.
void checkLab(const CLI::App &app, const Options &options) {
  const inspect::Language *language = options.language;
  const std::string refusal =
      "the " + std::string(language != nullptr ? language->name : "records") + " lab has no such ";
  for (const char *flag : {"-I", "-D", "--print-records"})
    if (language != nullptr && app.count(flag) > 0)
      throw CLI::ValidationError(flag, refusal + "option");
  for (const std::string &choice : options.switches) {
    const std::string name = choice.substr(choice.starts_with("no-") ? 3 : 0);
    if (language == nullptr ||
        std::ranges::count(language->switches, name, &inspect::Switch::name) == 0)
      throw CLI::ValidationError("--" + choice, refusal + "switch");
  }
}

} // namespace

std::variant<Options, int> parseOptions(std::span<char *const> arguments) {
  Options options;
  CLI::App app(
      "Evaluates TableGen, as llvm-tblgen does, and bare expressions. Also numbers the values "
      "of a basic block (.tac), builds a SelectionDAG (.dag) and orders LLVM's metadata (.ll).",
      "dagfold");
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.add_option("FILE", options.input, "The file to read; without one, standard input");
  const auto addList = [&](const char *name, std::vector<std::string> &list, const char *help) {
    return app.add_option(name, list, help)->allow_extra_args(false)->take_all();
  };
  addList("-I", options.includeFolders, "Look for included files in this folder")
      ->type_name("FOLDER");
  addList("-D", options.macros, "Define a macro")->type_name("NAME")->check(checkMacro);
  CLI::Option *output =
      app.add_option("-o", options.output, "Write to this file")->type_name("FILE");
  app.add_option("-d", options.dependencyFile, "Write the included files as a Makefile rule")
      ->type_name("FILE")
      ->needs(output);
  app.add_flag("--write-if-changed", options.writesOnlyIfChanged,
               "Leave the -o file alone if it would not change");
  const auto addAction = [&](const char *name, Action action, const char *help) {
    app.add_flag_callback(
           name, [&options, action] { options.action = action; }, help)
        ->trigger_on_parse();
  };
  addAction("--print-records", Action::Records, "Print every class and record (the default)");
  addAction("--dump-json", Action::Json, "Print the result as JSON");
  addAction("--null-backend", Action::Nothing, "Evaluate, and print nothing");
  addAction("--stats", Action::Stats, "Print the sharing figures as JSON");
  addAction("--dot", Action::Dot, "Print the graph of all results, for Graphviz");
  const auto asks = [&options](Action action) {
    return [&options, action](const std::string &subject) {
      options.action = action;
      if (subject != "*" || action == Action::Explain)
        options.subjects.push_back(subject);
    };
  };
  app.add_flag("--steps{*}", "Print each step; with =RECORD[.FIELD] or =LINE, only for that")
      ->each(asks(Action::Steps))
      ->take_all()
      ->trigger_on_parse();
  app.add_option("--explain", "Say why a field, its bit as in FIELD{7}, or a line is as it is")
      ->type_name("RECORD.FIELD")
      ->each(asks(Action::Explain))
      ->take_all()
      ->trigger_on_parse();
  app.add_flag_callback(
      "--no-warn-on-unused-template-args", [&] { options.warnsOfUnusedParameters = false; },
      "Do not warn of unused template arguments");
  std::string lab;
  addLabs(app, lab, options.switches);
  app.footer("To check homework: dagfold check EXERCISE ANSWER...");
  app.failure_message([](const CLI::App *, const CLI::Error &error) {
    return "dagfold: error: " + std::string(error.what()) + "\n";
  });

  try {
    std::vector<std::string> reversed;
    for (const char *argument : arguments.subspan(1)) {
      reversed.insert(reversed.begin(), inUsualSpelling(argument));
      if (reversed.front().starts_with("--gen-"))
        throw CLI::ValidationError(
            argument, "code generators are not part of dagfold; use llvm-tblgen for them");
    }
    app.parse(reversed);
    options.language =
        lab.empty() ? inspect::languageOfFile(options.input) : inspect::languageNamed(lab);
    checkLab(app, options);
  } catch (const CLI::ParseError &error) {
    return app.exit(error) == 0 ? 0 : 1;
  }
  if (!options.dependencyFile.empty() && options.output == "-")
    return app.exit(CLI::ValidationError("-d", "needs a file after -o")) == 0 ? 0 : 1;
  options.allowsBareExpressions = output->empty() && options.action != Action::Records &&
                                  options.action != Action::Json &&
                                  options.action != Action::Nothing;
  return options;
}

} // namespace dagfold::cli
