#include "text/value.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "text/catalogue.hpp"

namespace boggle::detail {
namespace {

// It keeps the order of a map, and each number as it was written.
class ValueBuilder : public nlohmann::json::json_sax_t {
 public:
  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add_literal(flag ? "true" : "false"); }
  bool number_integer(std::int64_t number) override { return add_literal(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) override {
    return add_literal(std::to_string(number));
  }
  bool number_float(double /*number*/, const std::string& text) override {
    // The parser has put the locale's decimal point in it.
    std::string plain = text;
    std::replace(plain.begin(), plain.end(), ',', '.');
    return add_literal(plain);
  }
  bool string(std::string& text) override { return add({std::move(text)}); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return open({Value::List()}); }
  bool start_object(std::size_t /*size*/) override { return open({Value::Map()}); }
  bool key(std::string& name) override {
    std::get<Value::Map>(open_.back().held).push_back({std::move(name), {}});
    return true;
  }
  bool end_array() override { return close(); }
  bool end_object() override { return close(); }
  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    fault = say::request_not_json(byte);
    return false;
  }

  Value whole;
  Message fault;

 private:
  bool add_literal(std::string text) { return add({Value::Literal{std::move(text)}}); }

  bool add(Value value) {
    if (open_.empty()) {
      whole = std::move(value);
    } else if (auto* const list = std::get_if<Value::List>(&open_.back().held)) {
      list->push_back(std::move(value));
    } else {
      std::get<Value::Map>(open_.back().held).back().value = std::move(value);
    }
    return true;
  }

  bool open(Value value) {
    open_.push_back(std::move(value));
    if (open_.size() > 32) fault = say::deep_brackets();
    return open_.size() <= 32;
  }

  bool close() {
    Value value = std::move(open_.back());
    open_.pop_back();
    return add(std::move(value));
  }

  std::vector<Value> open_;
};

}  // namespace

Value Value::parse(std::string_view json) {
  ValueBuilder builder;
  if (!nlohmann::json::sax_parse(json, &builder)) throw Error(builder.fault);
  return std::move(builder.whole);
}

std::optional<Value> Value::try_parse(std::string_view json) {
  ValueBuilder builder;
  return nlohmann::json::sax_parse(json, &builder) ? std::optional(std::move(builder.whole))
                                                   : std::nullopt;
}

const std::string& Value::text() const {
  if (as<std::string>() == nullptr) refuse(say::some_text());
  return *as<std::string>();
}

const std::string& Value::text_or_literal() const {
  if (as<Literal>() != nullptr) return as<Literal>()->text;
  if (as<std::string>() == nullptr) refuse(say::one_value());
  return text();
}

const Value::List& Value::list() const {
  if (as<List>() == nullptr) refuse(say::some_list());
  return *as<List>();
}

const Value::Map& Value::map() const {
  if (as<Map>() == nullptr) refuse(say::some_map());
  return *as<Map>();
}

void Value::refuse(const Message& expected) const {
  static constexpr std::array kinds = {&say::nothing,   &say::some_text, &say::some_literal,
                                       &say::some_list, &say::some_map,  &say::some_board};
  throw Error(say::wrong_type(expected, (*kinds.at(held.index()))()));
}

const Value* Value::find(std::string_view name) const {
  if (as<Map>() == nullptr) return nullptr;
  for (const Member& member : map()) {
    if (member.name == name && !member.value.is_null()) return &member.value;
  }
  return nullptr;
}

}  // namespace boggle::detail
