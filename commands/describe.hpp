#pragma once

#include "common/context.hpp"
#include "common/json.hpp"

namespace boggle::commands::describe {

struct Request {
  static constexpr std::string_view summary = "Tell of the solver's words and rules";

  void declare(Fields& /*fields*/) {}
};

template <class Held>
void write_rule(Json& json, const Held& rule) {
  if constexpr (std::is_enum_v<Held>) {
    json.value(names_of(rule).at(static_cast<std::size_t>(rule)));
  } else if constexpr (std::is_same_v<Held, LetterValues>) {
    json.map(rule);
  } else {
    json.value(rule);
  }
}

struct Result {
  Engine game;

  void write(Json& json) const {
    const Rules& rules = game.rules();
    const auto write_field = [&](std::string_view name, const auto& rule) {
      json.key(name, [&] { write_rule(json, rule); });
    };
    json.object([&] {
      json.key("word_count", game.dictionary().size());
      json.key("language", game.language().code());
      json.key("min_length", rules.min_length);
      json.key("has_values", !rules.values.empty());
      json.key("plain_q", rules.q_tile() == QTile::plain);
      json.key("rules", [&] { json.object([&] { detail::for_each_field(rules, write_field); }); });
    });
  }
};

inline Result run(const Request& /*request*/, Context& context) { return {context.game()}; }

}  // namespace boggle::commands::describe
