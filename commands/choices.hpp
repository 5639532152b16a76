#pragma once

#include "common/boards.hpp"
#include "common/json.hpp"

namespace boggle::commands::choices {

struct Request {
  static constexpr std::string_view summary = "List the presets, languages, vocabularies and dice";

  void declare(Fields& /*fields*/) {}
};

struct Result {
  std::vector<std::pair<std::string_view, std::vector<std::string_view>>> by_field;

  void write(Json& json) const { json.map(by_field); }
};

inline Result run(const Request& /*request*/, Context& /*context*/) {
  WordOptions words;
  RuleOptions rules;
  Chance chance;
  Fields fields;
  words.declare(fields);
  rules.declare(fields);
  chance.declare(fields);
  Result result;
  for (const Field& field : fields.all()) {
    if (!field.choices.empty()) result.by_field.emplace_back(field.name, field.choices);
  }
  return result;
}

}  // namespace boggle::commands::choices
