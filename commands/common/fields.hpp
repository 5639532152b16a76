#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "common/types.hpp"

namespace boggle::commands {

// All that is known of one field of a request. The program's option, its help, manual page and
// completion, the key in JSON, and the types in Python and TypeScript are all made from this.
struct Field {
  // How a command line gives it.
  enum class Given : std::uint8_t { as_option, as_operand, never };

  std::string_view name;  // With dashes between its words.
  Form form;
  std::string_view help;
  std::function<void(const Value&)> store;  // Throws Error.
  std::string_view heading{};
  Given given = Given::as_option;
  std::vector<std::string_view> choices{};
  bool takes_others = false;  // Than its choices.

  void offer(std::vector<std::string_view> values) {
    choices = std::move(values);
    takes_others = true;
  }
};

// Fields that store into variables, which must outlive them. A Field lasts until the next is added.
class Fields {
 public:
  const std::vector<Field>& all() const { return fields_; }
  // Stores each member that is not null. A name may be written as min-length, min_length or
  // minLength. Throws Error, at the field's name.
  void read(const Value& request) const;

  // Later fields are listed under this.
  void heading(std::string_view title) { heading_ = title; }

  Field& add(std::string_view name, Form form, std::string_view help,
             std::function<void(const Value&)> store) {
    fields_.push_back({name, form, help, std::move(store), heading_});
    return fields_.back();
  }

  // `to` may be optional.
  template <class Held, class To>
  Field& add(std::string_view name, const Type<Held>& type, To& to, std::string_view help) {
    return add(name, type.form, help,
               [&to, read = type.read](const Value& value) { to = read(value); });
  }

  // One that gains values each time that it is given.
  template <class Item, class To>
  Field& repeated(std::string_view name, const Type<std::vector<Item>>& type, To& to,
                  std::string_view help) {
    return add(name, type.form, help, [&to, read = type.read](const Value& value) {
      std::vector<Item>& items = present(to);
      for (Item& item : read(value)) items.push_back(std::move(item));
    });
  }

  template <class To>
  Field& number(std::string_view name, To& to, std::string_view help, std::uint64_t least = 0,
                std::uint64_t most = std::numeric_limits<std::uint64_t>::max() / 2) {
    using Number = std::remove_reference_t<decltype(present(to))>;
    most = std::min(most, static_cast<std::uint64_t>(std::numeric_limits<Number>::max()));
    return add(name, {"Whole", "N"}, help, [&to, least, most](const Value& value) {
      to = static_cast<Number>(read_whole(value, least, most));
    });
  }

  // `to` is text, or an enum whose values are in the order of the choices.
  template <class To>
  Field& choice(std::string_view name, const std::vector<std::string_view>& choices, To& to,
                std::string_view help) {
    using Choice = std::remove_reference_t<decltype(present(to))>;
    Field& field = add(name, {"Text", ""}, help, [&to, choices](const Value& value) {
      const std::size_t index = read_choice(value, choices);
      if constexpr (std::is_enum_v<Choice>) {
        to = static_cast<Choice>(index);
      } else {
        to = choices[index];
      }
    });
    field.choices = choices;
    return field;
  }

 private:
  template <class Held>
  static Held& present(Held& held) {
    return held;
  }
  template <class Held>
  static Held& present(std::optional<Held>& held) {
    return held ? *held : held.emplace();
  }

  std::vector<Field> fields_;
  std::string_view heading_ = "Options";
};

// Reads a request into the fields that these parts declare.
template <class... Parts>
void read_request(const Value& request, Parts&... parts) {
  if (request.is_null()) return;
  Fields fields;
  (parts.declare(fields), ...);
  fields.read(request);
}

}  // namespace boggle::commands
