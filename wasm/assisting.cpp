#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine.h"
#include "inspect/assistant.h"
#include "inspect/excerpt.h"

namespace dagfold::wasm {
namespace {

using namespace emscripten;
using namespace inspect;

struct ExcerptView : Excerpt {
  Place place;
};

struct DescriptionView : Description {
  Place place;
  std::vector<ExcerptView> declarations;
};

struct UsesView : Uses {
  std::vector<ExcerptView> excerpts;
};

struct HintView : Hint {
  Place place;
};

std::vector<ExcerptView> excerptsOf(Engine &engine, const std::vector<Span> &spans) {
  std::vector<ExcerptView> views(spans.size());
  for (size_t index = 0; index < spans.size(); ++index)
    views[index] = {excerptOf(engine.lab().sources(), spans[index]),
                    engine.places().of(spans[index])};
  return views;
}

Completion completionAfter(Engine &engine, const std::string &file, const std::string &before) {
  return engine.lab().assistant().complete(file, before);
}

std::optional<Usage> usageAfter(Engine &engine, const std::string &file,
                                const std::string &before) {
  return engine.lab().assistant().usage(file, before);
}

std::optional<DescriptionView> descriptionAt(Engine &engine, const std::string &file,
                                             uint32_t utf16Offset) {
  const std::optional<Description> found =
      engine.lab().assistant().describe(engine.places().spanAt(file, utf16Offset));
  if (!found)
    return std::nullopt;
  return DescriptionView{*found, engine.places().of(found->span),
                         excerptsOf(engine, found->definitions)};
}

UsesView usesAt(Engine &engine, const std::string &file, uint32_t utf16Offset) {
  UsesView view{engine.lab().assistant().usesOf(engine.places().spanAt(file, utf16Offset))};
  view.excerpts = excerptsOf(engine, view.spans);
  return view;
}

std::vector<HintView> hintsIn(Engine &engine, const std::string &file) {
  std::vector<Hint> hints = engine.lab().assistant().hintsIn(engine.lab().sources().find(file));
  std::vector<HintView> views(hints.size());
  for (size_t index = 0; index < hints.size(); ++index) {
    views[index].place = engine.places().of(hints[index].span);
    static_cast<Hint &>(views[index]) = std::move(hints[index]);
  }
  return views;
}

} // namespace

void bindAssisting(const EngineClass &engine) {
  value_object<Offer>("Offer")
      .field("text", &Offer::text)
      .field("kind", &Offer::kind)
      .field("detail", &Offer::detail)
      .field("help", &Offer::help)
      .field("fit", &Offer::fit);
  register_type<std::vector<Offer>>("Offer[]");
  value_object<Completion>("Completion")
      .field("typed", &Completion::typed)
      .field("offers", &Completion::offers)
      .field("isCut", &Completion::isCut)
      .field("isClosed", &Completion::isClosed)
      .field("isPath", &Completion::isPath);
  value_object<Usage>("Usage")
      .field("before", &Usage::before)
      .field("parameter", &Usage::parameter)
      .field("after", &Usage::after)
      .field("help", &Usage::help);
  register_optional<Usage>();
  value_object<ExcerptView>("Excerpt")
      .field("before", &ExcerptView::before)
      .field("text", &ExcerptView::text)
      .field("after", &ExcerptView::after)
      .field("place", &ExcerptView::place);
  register_type<std::vector<ExcerptView>>("Excerpt[]");
  value_object<DescriptionView>("Description")
      .field("place", &DescriptionView::place)
      .field("kind", &DescriptionView::kind)
      .field("title", &DescriptionView::title)
      .field("values", &DescriptionView::values)
      .field("help", &DescriptionView::help)
      .field("definitions", &DescriptionView::declarations)
      .field("isName", &DescriptionView::isName);
  register_optional<DescriptionView>();
  value_object<UsesView>("Uses")
      .field("name", &UsesView::name)
      .field("excerpts", &UsesView::excerpts)
      .field("count", &UsesView::count);
  value_object<HintView>("Hint")
      .field("place", &HintView::place)
      .field("message", &HintView::message)
      .field("action", &HintView::action)
      .field("replacement", &HintView::replacement);
  register_type<std::vector<HintView>>("Hint[]");
  engine.function("completionAfter(file, before)", &completionAfter)
      .function("usageAfter(file, before)", &usageAfter)
      .function("descriptionAt(file, utf16Offset)", &descriptionAt)
      .function("usesAt(file, utf16Offset)", &usesAt)
      .function("hintsIn(file)", &hintsIn);
}

} // namespace dagfold::wasm
