#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "inspect/lab.h"
#include "tablegen/lab.h"

namespace dagfold {

/// A Records lab with the files that it reads. It is used as a pointer to the lab.
class HeldLab {
public:
  /// The first file ever set is the main one; others can be included.
  void setFile(const std::string &name, std::string text) const {
    const bool isFirst = files_->empty();
    (*files_)[name] = std::move(text);
    if (!isFirst) {
      lab_->reread(name);
      return;
    }
    lab_->open({.main = name}, [files = files_.get()](const std::string &path) {
      const auto found = files->find(path);
      return found != files->end() ? std::optional(found->second) : std::nullopt;
    });
  }

  inspect::Lab &operator*() const { return *lab_; }
  inspect::Lab *operator->() const { return lab_.get(); }

private:
  using Files = std::map<std::string, std::string>;

  std::unique_ptr<Files> files_ = std::make_unique<Files>();
  std::unique_ptr<inspect::Lab> lab_ = tablegen::makeLab();
};

} // namespace dagfold
