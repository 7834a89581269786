#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <fmt/format.h>

#include "source/utf8.h"

namespace dagfold {

/// A sink for the inside of a JSON string. Bytes that are not UTF-8 become U+FFFD.
template <typename Sink> class Escaping {
public:
  explicit Escaping(Sink &out) : out_(out) {}

  void put(std::string_view text) {
    for (size_t index = 0; index < text.size(); ++index)
      if (const auto byte = static_cast<int8_t>(text[index]);
          byte < ' ' || byte == '"' || byte == '\\') [[unlikely]] {
        putEscaped(text, index);
        return;
      }
    out_.put(text);
  }

private:
  void putEscaped(std::string_view text, size_t index) {
    size_t done = 0;
    while (index < text.size()) {
      const Character next = firstCharacter(text.substr(index));
      const char32_t point = next.codePoint;
      if (!next.valid || point < ' ' || point == '"' || point == '\\') {
        out_.put(text.substr(done, index - done));
        done = index + next.byteLength;
        const size_t named = std::u32string_view(U"\"\\\t\n\r").find(point);
        if (!next.valid)
          out_.put("\xEF\xBF\xBD");
        else if (named != std::u32string_view::npos)
          out_.put(std::string_view(R"(\"\\\t\n\r)").substr(2 * named, 2));
        else
          out_.put(fmt::format("\\u{:04x}", static_cast<uint32_t>(point)));
      }
      index += next.byteLength;
    }
    out_.put(text.substr(done));
  }

  Sink &out_;
};

template <typename Sink> void putJsonString(Sink &out, std::string_view text) {
  out.put("\"");
  Escaping(out).put(text);
  out.put("\"");
}

} // namespace dagfold
