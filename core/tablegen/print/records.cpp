#include "tablegen/print/records.h"

#include <ankerl/unordered_dense.h>

#include "tablegen/print/last_line.h"
#include "tablegen/print/listing.h"
#include "tablegen/print/spelling.h"
#include "tablegen/print/text.h"
#include "tablegen/print/walk.h"

namespace dagfold::tablegen {
namespace {

template <typename Sink> using TextWalker = WalkerFor<Spelling<Sink>, Sink>;

template <typename Sink, typename WriteValue>
void putParameters(const World &world, const Class &shown, Sink &out, WriteValue writeValue) {
  for (const Parameter &parameter : shown.parameters) {
    out.put(&parameter == shown.parameters.data() ? "<" : ", ");
    out.put(fieldTypeText(world, parameter.type, parameter.defaultValue));
    out.put(" ");
    out.put(world.values.text(parameter.variable));
    out.put(" = ");
    writeValue(parameter.defaultValue);
  }
  out.put(shown.parameters.empty() ? "" : ">");
}

/// Writes or measures records. What records of one layout or ancestry share is spelt once.
template <typename Sink> class RecordPrinter {
public:
  RecordPrinter(const World &world, Sink &out)
      : world_(world), out_(out), walker_(world, out, out) {}

  void print(const Record &record) {
    out_.put(world_.values.text(record.name));
    body(record.ancestry, record.layout, world_.records.fields(record));
  }

  void print(const Class &shown) {
    out_.put(world_.values.text(shown.name));
    putParameters(world_, shown, out_, [&](ValueId value) { walker_.write(value); });
    body(shown.body.ancestry, shown.body.layout, shown.body.fields);
  }

private:
  /// One for each field that is declared alike, in whatever layouts.
  struct Line {
    LastLine last;
    std::string start;
    /// For a string field: how the line starts when it holds code.
    std::string codeStart;
  };
  struct PlacedLine {
    uint32_t slot;
    Line *line;
  };

  void body(AncestryId ancestry, Layout layout, ValueSpan fields) {
    out_.put(opening(ancestry));
    for (const PlacedLine placed : linesOf(layout)) {
      const ValueId value = fields[placed.slot];
      Line &line = *placed.line;
      line.last.put(out_, value, [&] {
        const bool isCode = !line.codeStart.empty() && world_.values.is(value, Kind::Code);
        out_.put(isCode ? line.codeStart : line.start);
        walker_.write(value);
        out_.put(";\n");
      });
    }
    out_.put("}\n");
  }

  const std::string &opening(AncestryId ancestry) {
    std::string &text = openings_[ancestry.raw];
    if (text.empty()) {
      text = ancestry ? " {\t//" : " {";
      for (const ClassId ancestor : listedAncestors(world_, ancestry))
        text.append(" ").append(world_.types.className(ancestor));
      text += '\n';
    }
    return text;
  }

  const std::vector<PlacedLine> &linesOf(Layout layout) {
    std::vector<PlacedLine> &lines = layouts_[uint64_t{layout.list} << 32 | layout.size];
    if (lines.size() == layout.size)
      return lines;
    const std::span<const FieldInfo> fields = world_.layouts.fields(layout);
    lines.reserve(fields.size());
    for (const bool withKeyword : {true, false})
      for (uint32_t slot = 0; slot < layout.size; ++slot)
        if (fields[slot].hasFieldKeyword == withKeyword)
          lines.push_back({slot, &lineOf(fields[slot])});
    return lines;
  }

  Line &lineOf(FieldInfo field) {
    Line &line = lines_[uint64_t{field.name.raw} << 32 | field.type.raw << 1 |
                        (field.hasFieldKeyword ? 1 : 0)];
    if (line.start.empty()) {
      const auto start = [&](std::string_view type) {
        std::string text = field.hasFieldKeyword ? "  field " : "  ";
        text.append(type).append(" ").append(world_.values.text(field.name)).append(" = ");
        return text;
      };
      line.start = start(world_.types.spell(field.type));
      line.codeStart = field.type == world_.types.string() ? start("code") : "";
    }
    return line;
  }

  const World &world_;
  Sink &out_;
  TextWalker<Sink> walker_;
  ankerl::unordered_dense::map<uint32_t, std::string> openings_;
  ankerl::unordered_dense::segmented_map<uint64_t, Line> lines_;
  ankerl::unordered_dense::map<uint64_t, std::vector<PlacedLine>> layouts_;
};

} // namespace

std::optional<Diagnostic> printRecords(const World &world, Output &out) {
  if (auto refusal = refuseAncestors(world))
    return refusal;
  const std::vector<const Class *> classes = sortedClasses(world);

  // Records are measured in the order in which they lie in memory.
  Counter counter;
  RecordPrinter measurer(world, counter);
  for (const Class *shown : classes) {
    measurer.print(*shown);
    if (auto refusal = refusePrinting(counter, shown->span))
      return refusal;
  }
  for (const Record &record : world.records) {
    if (record.state == Record::State::Sound)
      measurer.print(record);
    if (counter.bytes > limits::kPrintedBytes)
      return refusePrinting(counter, world.origins.definitions[record.origin.definition].name);
  }

  RecordPrinter printer(world, out);
  out.put("------------- Classes -----------------\n");
  for (const Class *shown : classes) {
    out.put("class ");
    printer.print(*shown);
  }
  out.put("------------- Defs -----------------\n");
  const std::vector<const Record *> records = sortedRecords(world);
  for (auto next = records.begin(); next != records.end(); ++next) {
    fetchAhead(world, {next, records.end()});
    out.put("def ");
    printer.print(**next);
  }
  return std::nullopt;
}

std::optional<Diagnostic> printExpressions(const World &world, Output &out) {
  Counter counter;
  TextWalker<Counter> measurer(world, counter, counter);
  for (const BareExpression &expression : world.expressions) {
    measurer.write(expression.value);
    if (auto refusal = refusePrinting(counter, expression.span))
      return refusal;
  }
  TextWalker<Output> writer(world, out, out);
  for (const BareExpression &expression : world.expressions) {
    writer.write(expression.value);
    out.put("\n");
  }
  return std::nullopt;
}

std::string recordText(const World &world, const Record &record) {
  TextSink sink;
  RecordPrinter(world, sink).print(record);
  return std::move(sink.text);
}

uint64_t recordTextSize(const World &world, const Record &record) {
  Counter counter;
  RecordPrinter(world, counter).print(record);
  return counter.bytes;
}

std::string parametersText(const World &world, const Class &shown, size_t mostBytes) {
  TextSink sink;
  putParameters(world, shown, sink,
                [&](ValueId value) { sink.put(toText(world, value, mostBytes)); });
  return std::move(sink.text);
}

std::string fieldTypeText(const World &world, TypeId type, ValueId value) {
  return world.values.is(value, Kind::Code) ? "code" : world.types.spell(type);
}

} // namespace dagfold::tablegen
