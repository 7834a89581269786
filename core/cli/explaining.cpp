#include "cli/explaining.h"

#include <utility>
#include <vector>

#include "inspect/subjects.h"
#include "inspect/telling.h"

namespace dagfold::cli {

void explain(inspect::Lab &lab, const Options &options, Output &out) {
  std::vector<inspect::Subject> subjects;
  subjects.reserve(options.subjects.size());
  for (const std::string &name : options.subjects)
    subjects.push_back(inspect::subjectNamed(lab, name));
  std::string_view separator;
  if (options.action == Action::Explain) {
    for (const inspect::Subject &subject : subjects) {
      out.put(std::exchange(separator, "\n"));
      out.put(inspect::tell(lab.explainer().explain(subject), lab.sources()));
    }
    return;
  }
  if (subjects.empty())
    subjects = inspect::everySubject(lab);
  for (const auto &trace : lab.explainer().trace(subjects)) {
    out.put(std::exchange(separator, "\n"));
    inspect::tell(*trace, lab.sources(), out);
  }
}

} // namespace dagfold::cli
