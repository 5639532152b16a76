#include "describe/types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/table.hpp"

namespace boggle::cli {
namespace {

using commands::Field;
using commands::Fields;

// A request, or a part that many have.
struct Group {
  std::string name;
  std::string_view summary;
  std::vector<Field> fields;  // Only to describe: what they stored into is gone.
};

std::string in_camel_case(std::string_view name, bool starts_with_capital) {
  std::string text;
  for (const char c : name) {
    if (c != '-') text += starts_with_capital ? static_cast<char>(c - 'a' + 'A') : c;
    starts_with_capital = c == '-';
  }
  return text;
}

template <class Part>
Group group_of(std::string name, std::string_view summary) {
  Part part;
  Fields fields;
  part.declare(fields);
  return {std::move(name), summary, fields.all()};
}

std::vector<Group> all_groups() {
  std::vector<Group> groups = {group_of<commands::WordOptions>("WordFields", "Which words count"),
                               group_of<commands::RuleOptions>("RuleFields", "The rules"),
                               group_of<commands::Context>("EffortFields", "For any command")};
  for (const commands::Command& command : commands::all_commands()) {
    command.describe([&](const Fields& fields) {
      if (!fields.all().empty())
        groups.push_back(
            {in_camel_case(command.name, true) + "Fields", command.summary, fields.all()});
    });
  }
  return groups;
}

bool has_only_choices(const Field& field) { return !field.choices.empty() && !field.takes_others; }

// A field of Rules: its type in Python, and its default.
template <class Held>
std::string python_rule(const Held& rule) {
  if constexpr (std::is_same_v<Held, bool>) {
    return rule ? "bool = True" : "bool = False";
  } else if constexpr (std::is_enum_v<Held>) {
    const auto names = commands::names_of(rule);
    return fmt::format(R"(Literal["{}"] = "{}")", fmt::join(names, R"(", ")"),
                       names.at(static_cast<std::size_t>(rule)));
  } else if constexpr (std::is_integral_v<Held>) {
    return fmt::format("int = {}", rule);
  } else if constexpr (std::is_same_v<Held, LetterValues>) {
    return "Mapping[str, int] = field(default_factory=dict, hash=False)";
  } else if constexpr (requires { rule.has_value(); }) {
    return "int | None = None";
  } else {
    return fmt::format("Sequence[int] = ({}{})", fmt::join(rule, ", "),
                       rule.size() == 1 ? "," : "");
  }
}

}  // namespace

std::string python_types() {
  std::string text = "@dataclass(frozen=True, kw_only=True)\nclass WholeRules:\n";
  const Rules classic;
  detail::for_each_field(classic, [&](std::string_view name, const auto& rule) {
    text += fmt::format("    {}: {}\n", name, python_rule(rule));
  });
  for (const Group& group : all_groups()) {
    std::string help;
    std::string keys;
    for (const Field& field : group.fields) {
      std::string name(field.name);
      std::replace(name.begin(), name.end(), '-', '_');
      help += fmt::format("    {}: {}.\n", name, field.help);
      keys += has_only_choices(field)
                  ? fmt::format("    {}: Literal[\"{}\"] | None\n", name,
                                fmt::join(field.choices, R"(", ")"))
                  : fmt::format("    {}: given.{} | None\n", name, field.form.name);
    }
    text +=
        fmt::format("\n\nclass {}(TypedDict, total=False):\n    \"\"\"{}.\n\n{}    \"\"\"\n\n{}",
                    group.name, group.summary, help, keys);
  }
  return text;
}

std::string typescript_types() {
  std::string text;
  for (const Group& group : all_groups()) {
    text += fmt::format("\n/** {}. */\nexport interface {} {{\n", group.summary, group.name);
    for (const Field& field : group.fields) {
      text += fmt::format(
          "  /** {}. */\n  {}?: {};\n", field.help, in_camel_case(field.name, false),
          has_only_choices(field) ? fmt::format(R"("{}")", fmt::join(field.choices, R"(" | ")"))
                                  : fmt::format("given.{}", field.form.name));
    }
    text += "}\n";
  }
  return text;
}

}  // namespace boggle::cli
