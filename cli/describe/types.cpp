#include "describe/types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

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

std::string in_snake_case(std::string_view name) {
  std::string text(name);
  std::replace(text.begin(), text.end(), '-', '_');
  return text;
}

// Python's methods take some fields by position, and set others to suit the class of their result.
bool is_python_keyword(const Group& group, const Field& field) {
  static const std::set<std::string_view> nowhere = {"board", "boards", "dict", "file", "words"};
  static const std::map<std::string, std::set<std::string_view>> not_in = {
      {"RuleFields", {"rules"}},
      {"CheckFields", {"word", "path", "player"}},
      {"GenerateFields",
       {"count", "format", "title", "sort", "top", "through", "all-paths", "max-paths", "tiles"}},
      {"PackFields", {"output"}},
      {"ProveFields", {"estimate"}},
      {"SheetsFields", {"puzzles"}}};
  const auto own = not_in.find(group.name);
  if (field.name == "corners") return group.name == "ScanFields";
  return !nowhere.contains(field.name) &&
         (own == not_in.end() || !own->second.contains(field.name));
}

// Its docstring lists the keywords of its base too. `base` may be null.
std::string python_class(const Group& group, const Group* base) {
  std::string help;
  std::string keys;
  for (const Group* part : {&group, base}) {
    if (part == nullptr) continue;
    for (const Field& field : part->fields) {
      if (!is_python_keyword(*part, field)) continue;
      help += fmt::format("    {}: {}.\n", in_snake_case(field.name), field.help);
      if (part == base) continue;
      keys += fmt::format("    {}: {} | None\n", in_snake_case(field.name),
                          has_only_choices(field)
                              ? fmt::format(R"(Literal["{}"])", fmt::join(field.choices, R"(", ")"))
                              : fmt::format("given.{}", field.form.name));
    }
  }
  return fmt::format("\n\nclass {}({}, total=False):\n    \"\"\"{}.\n\n{}    \"\"\"\n{}{}",
                     group.name, base == nullptr ? "TypedDict" : base->name, group.summary, help,
                     keys.empty() ? "" : "\n", keys);
}

}  // namespace

std::string python_types() {
  std::string text = "@dataclass(frozen=True, kw_only=True)\nclass WholeRules:\n";
  const Rules classic;
  detail::for_each_field(classic, [&](std::string_view name, const auto& rule) {
    text += fmt::format("    {}: {}\n", name, python_rule(rule));
  });
  const std::vector<Group> groups = all_groups();
  const Group& words = groups[0];
  const Group& effort = groups[2];
  text += python_class(words, nullptr) + python_class(groups[1], &words) +
          python_class(effort, nullptr);
  for (const Group& command : std::span(groups).subspan(3)) text += python_class(command, &effort);

  std::set<std::string> word_lists;
  for (const Group& group : groups) {
    for (const Field& field : group.fields) {
      if (field.form.name == "WordsInput" || field.form.name == "Texts")
        word_lists.insert(in_snake_case(field.name));
    }
  }
  return text + fmt::format("\n\nWORD_LISTS = {{\n    \"{}\",\n}}\n",
                            fmt::join(word_lists, "\",\n    \""));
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
  text += "\n/** By the name of its command. */\nexport interface Requests {\n";
  for (const commands::Command& command : commands::all_commands()) {
    command.describe([&](const Fields& fields) {
      text += fmt::format(
          "  {}: {};\n", command.name,
          fields.all().empty() ? "object" : in_camel_case(command.name, true) + "Fields");
    });
  }
  return text + "}\n";
}

}  // namespace boggle::cli
