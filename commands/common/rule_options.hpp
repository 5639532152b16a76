#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/fields.hpp"

namespace boggle::commands {

class Context;

// A preset, or whole rules, and the changes to them.
class RuleOptions {
 public:
  void declare(Fields& fields);
  Rules load(Context& context, Language language) const;

 private:
  // An option that only changes a field or two.
  template <class Held, class Change>
  void declare(Fields& fields, std::string_view name, const Type<Held>& type, std::string_view help,
               Change change);
  void add_values(Rules& rules, const Value& given, Context& context, Language language) const;

  Rules start_ = Rules::named("classic");
  std::string preset_ = "classic";                                   // Empty for whole rules.
  std::map<std::string_view, std::function<void(Rules&)>> changes_;  // The last for each option.
  std::vector<Points> points_;
  std::vector<Value> values_;
};

// In the order of their enums.
inline std::vector<std::string_view> names_of(Sharing /*any*/) {
  return {"struck", "kept", "unique-doubled"};
}
inline std::vector<std::string_view> names_of(QTile /*any*/) {
  return {"qu", "qu-with-hint", "plain"};
}

}  // namespace boggle::commands
