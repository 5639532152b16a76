#include "words/pack/pack.hpp"

#include <algorithm>
#include <vector>

#include "base/hash.hpp"
#include "text/catalogue.hpp"
#include "words/pack/runs.hpp"

namespace boggle::detail {
namespace {

constexpr std::size_t max_pack_bytes = std::size_t{128} << 20;

std::string checksum_of(std::string_view body) {
  std::string bytes;
  for (std::uint64_t hash = hash_of(body); bytes.size() < 8; hash >>= 8)
    bytes += static_cast<char>(hash);
  return bytes;
}

}  // namespace

std::string Pack::write(const PackHeading& heading, std::span<const Spelling> spellings) {
  std::string body;
  put_part(body, heading.language.code());
  put_number(body, static_cast<std::uint64_t>(heading.edition));
  put_number(body, (heading.has_vocabularies ? 1U : 0U) | (heading.has_grades ? 2U : 0U));
  for (const auto& sizes : heading.sizes) {
    for (const std::uint32_t size : sizes) put_number(body, size);
  }
  put_part(body, heading.notice);
  put_part(body, heading.rude);

  std::vector<std::string_view> texts;
  std::string runs;
  for (std::size_t run = 0; const Spelling& spelling : spellings) {
    texts.push_back(spelling.text);
    if (texts.size() == spellings.size() || spellings[texts.size()].standing != spelling.standing)
      put_run(runs, spelling.standing, texts.size() - std::exchange(run, texts.size()));
  }
  put_automaton(body, texts);
  put_part(body, runs);
  if (body.size() > max_pack_bytes) throw Error(say::list_too_large());

  std::string bytes(mark);
  put_number(bytes, format);
  put_part(bytes, checksum_of(body));
  put_part(bytes, body);
  return bytes;
}

bool Pack::is_next(std::istream& input) {
  try {
    return !input.fail() && input.rdbuf() != nullptr && input.rdbuf()->sgetc() == mark[0];
  } catch (const std::ios_base::failure&) {
    return false;  // The reader of text meets it again, and tells of it.
  }
}

std::shared_ptr<const Pack> Pack::read(std::istream& input, std::string_view name) {
  constexpr std::size_t block = 1 << 16;
  std::string bytes;
  bytes.reserve(std::size_t{4} << 20);
  try {
    for (std::size_t size = 0; size == bytes.size() && size <= max_pack_bytes + block;) {
      bytes.resize(size + block);
      bytes.resize(size + static_cast<std::size_t>(input.rdbuf()->sgetn(&bytes[size], block)));
      size += block;
    }
  } catch (const std::ios_base::failure& failure) {
    throw Error(say::cannot_read(failure.code().message()), name);
  }
  return std::make_shared<const Pack>(bytes, name);
}

Pack::Pack(std::string_view bytes, std::string_view name) {
  constexpr std::size_t least_size = 32;  // More than comes before the body.
  try {
    if (!mark.starts_with(bytes.substr(0, mark.size()))) throw Error(say::not_a_pack());
    if (bytes.size() < least_size) throw Error(say::pack_cut_off());
    FieldReader fields(bytes.substr(mark.size()));
    const std::uint32_t own_format = fields.number();
    if (own_format > format) throw Error(say::pack_is_newer(own_format, format));
    const std::string_view checksum = fields.part();
    const std::size_t size = fields.number();
    if (fields.rest().size() < size) throw Error(say::pack_cut_off());
    expect_sound(own_format > 0 && fields.rest().size() == size &&
                 checksum == checksum_of(fields.rest()));
    take(fields.rest());
  } catch (const Error& error) {
    throw error.at(name);
  }
}

void Pack::take(std::string_view body) {
  FieldReader fields(body);
  heading_.language = Language::named(fields.part());
  heading_.edition = static_cast<int>(fields.number());
  const std::uint32_t flags = fields.number();
  heading_.has_vocabularies = (flags & 1) != 0;
  heading_.has_grades = (flags & 2) != 0;
  for (auto& sizes : heading_.sizes) {
    for (std::uint32_t& size : sizes) size = fields.number();
  }
  heading_.notice = fields.part();
  heading_.rude = fields.part();
  spellings_ = Automaton(fields);
  standings_ = fields.part();
  if (spellings_.size() > 0) RunReader(standings_).at(spellings_.size() - 1);
  expect_sound(fields.rest().empty());
}

}  // namespace boggle::detail
