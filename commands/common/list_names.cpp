#include "common/list_names.hpp"

#include <array>

#include "text/strings.hpp"

namespace boggle::commands {
namespace {

struct Shelf {
  std::string_view name;
  int newest_edition;
};

constexpr std::array<Shelf, 9> shelves = {{{"en", Dictionary::newest_edition},
                                           {"de", 1},
                                           {"es", 1},
                                           {"fr", 1},
                                           {"it", 1},
                                           {"nl", 1},
                                           {"pl", 1},
                                           {"pt", 1},
                                           {"ru", 1}}};

}  // namespace

std::optional<OwnList> OwnList::newest_of(Language language) {
  for (const Shelf& shelf : shelves) {
    if (shelf.name == language.code())
      return OwnList{Language::named(shelf.name), shelf.newest_edition};
  }
  return std::nullopt;
}

std::optional<OwnList> OwnList::named(const File& list) {
  std::string_view rest = list.name;
  if (list.text || detail::take_until(rest, ':') != "builtin") return std::nullopt;
  const bool has_language = !rest.empty() && rest[0] >= 'A';
  const bool has_edition =
      list.name.find(':', has_language ? list.name.size() - rest.size() : 0) != std::string::npos;
  try {
    const Shelf& shelf =
        shelves.at(has_language ? read_choice({detail::lower_case(detail::take_until(rest, ':'))},
                                              detail::names_in(shelves))
                                : 0);
    const auto newest = static_cast<std::uint64_t>(shelf.newest_edition);
    const auto edition = has_edition ? read_whole({std::string(rest)}, 1, newest) : newest;
    return OwnList{Language::named(shelf.name), static_cast<int>(edition), !has_edition};
  } catch (const Error& error) {
    throw Error(say::not_an_edition(error.message()), list.name);
  }
}

std::string OwnList::pinned() const {
  return is_english() ? detail::concat(edition) : detail::concat(language.code(), ":", edition);
}

std::string OwnList::file() const { return detail::concat(language.code(), "-", edition, ".pack"); }

}  // namespace boggle::commands
