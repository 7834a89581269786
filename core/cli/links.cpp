#include "cli/links.h"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <nlohmann/json.hpp>

namespace dagfold::cli {
namespace {

constexpr size_t kPayloadBytes = 8U << 20;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr const char *kDamaged = "The link is damaged or was cut short.";

std::string fromBase64Url(std::string text) {
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  std::string bytes(text.size(), 0);
  bytes.resize(boost::beast::detail::base64::decode(bytes.data(), text.data(), text.size()).first);
  return bytes;
}

/// Beast inflates bare streams, and leaves the zlib format's checksum to its caller.
std::string adler32(std::string_view bytes) {
  constexpr uint32_t kModulus = 65521;
  uint32_t low = 1;
  uint32_t high = 0;
  for (const char byte : bytes) {
    low = (low + static_cast<unsigned char>(byte)) % kModulus;
    high = (high + low) % kModulus;
  }
  return {static_cast<char>(high >> 8), static_cast<char>(high), static_cast<char>(low >> 8),
          static_cast<char>(low)};
}

std::string inflated(std::string_view packed) {
  namespace zlib = boost::beast::zlib;
  constexpr size_t kHeaderBytes = 2;
  constexpr size_t kMostGrowth = 1032;
  if (packed.size() < kHeaderBytes)
    throw std::runtime_error(kDamaged);
  std::string bytes(std::min(packed.size() * kMostGrowth, kPayloadBytes + 1), 0);
  zlib::z_params stream;
  stream.next_in = packed.data() + kHeaderBytes;
  stream.avail_in = packed.size() - kHeaderBytes;
  stream.next_out = bytes.data();
  stream.avail_out = bytes.size();
  boost::beast::error_code error;
  zlib::inflate_stream().write(stream, zlib::Flush::sync, error);
  bytes.resize(stream.total_out);
  if (bytes.size() > kPayloadBytes)
    throw std::runtime_error("The link holds more than 8 MB of text.");
  if (error != zlib::error::end_of_stream || !packed.ends_with(adler32(bytes)))
    throw std::runtime_error(kDamaged);
  return bytes;
}

std::map<std::string, std::string> filesOf(const nlohmann::json &holder) {
  std::map<std::string, std::string> files;
  for (const nlohmann::json &file : holder.at("files"))
    files[file.value("name", "")] = file.value("text", "");
  return files;
}

Handout handoutFrom(const nlohmann::json &json) {
  Handout handout{.files = filesOf(json)};
  handout.setup.main = json.value("main", "");
  json.at("includePaths").get_to(handout.setup.includeFolders);
  json.at("macros").get_to(handout.setup.macros);
  json.at("switches").get_to(handout.setup.switches);
  handout.exercise = {json.value("before", ""), json.value("start", ""), json.value("after", "")};
  for (const nlohmann::json &one : json.at("requirements"))
    handout.exercise.requirements.push_back(
        {one.value("kind", ""), one.value("of", ""), one.value("text", "")});
  return handout;
}

Link linkFrom(const nlohmann::json &json) {
  Link link;
  std::string main = json.value("main", "");
  if (const auto guide = json.find("guide"); guide != json.end() && guide->contains("exercise")) {
    link.student = guide->value("student", "");
    link.handout = handoutFrom(guide->at("exercise"));
    // The page can run another of a document's files, but the answer stays in this one.
    main = link.handout->setup.main;
  }
  const std::map<std::string, std::string> files = filesOf(json);
  if (!files.contains(main))
    throw std::runtime_error("The link does not hold the exercise's file.");
  link.text = files.at(main);
  return link;
}

} // namespace

std::vector<std::string_view> fragmentsIn(std::string_view text) {
  std::vector<std::string_view> fragments;
  for (size_t at = text.find('v'); at != std::string_view::npos; at = text.find('v', at + 1)) {
    const size_t dot = text.find_first_not_of(kDigits, at + 1);
    const bool startsOne = at == 0 || text[at - 1] == '#' || text[at - 1] == '\n';
    // A zlib stream with the usual window starts with an "e" in base64.
    if (startsOne && dot != std::string_view::npos && dot > at + 1 && text.substr(dot, 2) == ".e")
      fragments.push_back(text.substr(at, text.find_first_not_of(kBase64Url, dot + 1) - at));
  }
  return fragments;
}

Link readLink(std::string_view fragment) {
  if (!fragment.starts_with("v2."))
    throw std::runtime_error("The link was made by another version of dagfold.");
  try {
    return linkFrom(
        nlohmann::json::parse(inflated(fromBase64Url(std::string(fragment.substr(3))))));
  } catch (const nlohmann::json::exception &) {
    throw std::runtime_error(kDamaged);
  }
}

} // namespace dagfold::cli
