#include "values.hpp"

#include <nanobind/stl/string.h>

namespace boggle::python {

using commands::Value;
namespace say = commands::say;

namespace {

// It also ends a list that contains itself.
constexpr int most_depth = 32;

[[noreturn]] void refuse(const Message& expected, nb::handle found) {
  throw Error(say::wrong_type(expected, nb::inst_name(found).c_str()));
}

Value literal_of(nb::handle object) { return {Value::Literal{text_of(nb::str(object))}}; }

// As a date or a Decimal has.
bool has_own_text(nb::handle object) {
  return !object.type().attr("__str__").is(nb::handle(&PyBaseObject_Type).attr("__str__"));
}

}  // namespace

std::optional<std::string_view> view_of(nb::handle object) {
  if (nb::isinstance<nb::str>(object)) {
    Py_ssize_t size = 0;
    if (const char* const text = PyUnicode_AsUTF8AndSize(object.ptr(), &size))
      return std::string_view(text, static_cast<std::size_t>(size));
    PyErr_Clear();
  } else if (nb::isinstance<nb::bytes>(object)) {
    const auto bytes = nb::borrow<nb::bytes>(object);
    return std::string_view(bytes.c_str(), bytes.size());
  }
  return std::nullopt;
}

// A lone surrogate is a byte of a file's name, or else is left for the engine to point out.
std::string text_of(nb::handle object) {
  if (const auto text = view_of(object)) return std::string(*text);
  if (!nb::isinstance<nb::str>(object)) refuse(say::some_text(), object);
  try {
    return text_of(nb::module_::import_("os").attr("fsencode")(object));
  } catch (const nb::python_error&) {
    return text_of(object.attr("encode")("utf-8", "surrogatepass"));
  }
}

Value Converter::value_of(nb::handle object, int depth) {
  if (depth > most_depth) throw Error(say::deep_brackets());
  if (nb::isinstance<nb::str>(object) || nb::isinstance<nb::bytes>(object))
    return {text_of(object)};
  if (object.is_none()) return {};
  if (nb::isinstance<nb::bool_>(object))
    return {Value::Literal{object.is(Py_True) ? "true" : "false"}};
  if (nb::isinstance<nb::int_>(object)) return literal_of(nb::steal(PyNumber_Long(object.ptr())));
  if (PyFloat_Check(object.ptr())) return literal_of(object);
  if (nb::isinstance<nb::dict>(object)) return map_of(object, depth);
  if (nb::isinstance<nb::list>(object) || nb::isinstance<nb::tuple>(object))
    return list_of(object, depth);
  if (nb::isinstance<Board>(object))
    return {nb::inst_ptr<Board>(boards_.emplace_back(nb::borrow(object)))};

  // The package's own classes, and then those of NumPy and pandas.
  if (const nb::object native = nb::getattr(object, "_native", nb::handle()))
    return value_of(native, depth + 1);
  if (nb::hasattr(object, "tolist")) return value_of(object.attr("tolist")(), depth + 1);
  if (nb::hasattr(object, "__fspath__"))
    return {Value::Map{{"file", {text_of(object.attr("__fspath__")())}}}};
  if (nb::hasattr(object, "items")) return map_of(object, depth);
  if (nb::hasattr(object, "__iter__")) return list_of(object, depth);
  if (!has_own_text(object)) refuse(say::some_data(), object);
  return literal_of(object);
}

Value Converter::map_of(nb::handle mapping, int depth) {
  Value::Map map;
  for (const nb::handle item : mapping.attr("items")())
    map.push_back({text_of(item[0]), value_of(item[1], depth + 1)});
  return {std::move(map)};
}

Value Converter::list_of(nb::handle items, int depth) {
  Value::List list;
  for (const nb::handle item : items) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();  // The items may never end.
    list.push_back(value_of(item, depth + 1));
  }
  return {std::move(list)};
}

nb::object data_of(const Value& value) {
  if (const auto* const list = value.as<Value::List>()) {
    nb::list items;
    for (const Value& item : *list) items.append(data_of(item));
    return std::move(items);
  }
  if (const auto* const map = value.as<Value::Map>()) {
    nb::dict members;
    for (const auto& [name, member] : *map) members[nb::cast(name)] = data_of(member);
    return std::move(members);
  }
  if (value.is_null()) return nb::none();
  return nb::bytes(value.text_or_literal().data(), value.text_or_literal().size());
}

}  // namespace boggle::python
