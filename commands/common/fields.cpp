#include "common/fields.hpp"

#include <algorithm>

namespace boggle::commands {
namespace {

std::string with_dashes(std::string_view name) {
  std::string dashed;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z') {
      dashed += {'-', static_cast<char>(c - 'A' + 'a')};
    } else {
      dashed += c == '_' ? '-' : c;
    }
  }
  return dashed;
}

}  // namespace

void Fields::read(const Value& request) const {
  for (const Value::Member& member : request.map()) {
    const std::string name = with_dashes(member.name);
    const auto field = std::find_if(fields_.begin(), fields_.end(),
                                    [&](const Field& known) { return known.name == name; });
    if (field == fields_.end()) throw Error(say::no_such_option()).at(member.name);
    try {
      if (!member.value.is_null()) field->store(member.value);
    } catch (const Error& error) {
      throw error.at(name);
    }
  }
}

}  // namespace boggle::commands
