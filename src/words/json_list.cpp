#include "words/json_list.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "words/list_kind.hpp"

namespace boggle::detail {
namespace {

using Items = std::vector<const Value*>;

// A map with more keys is of entries, even if one is "words".
constexpr std::size_t most_field_names = 12;

bool is_container(const Value& value) {
  return value.as<Value::List>() != nullptr || value.as<Value::Map>() != nullptr;
}

// A list stands for its first item.
std::string cell_for(const Value& value) {
  if (const auto* const list = value.as<Value::List>())
    return list->empty() ? "" : cell_for(list->front());
  if (value.as<Value::Literal>() != nullptr) return "0";
  return value.as<std::string>() == nullptr ? "" : value.text();
}

std::string_view first_key_of(const Value& value) {
  const auto* const map = value.as<Value::Map>();
  return map == nullptr || map->empty() ? std::string_view() : map->front().name;
}

// A list of rows, a list of records and a map are all tables, whose column of words is found as in
// text.
class JsonList {
 public:
  JsonList(WordSense& sense, const ListOptions* options, const EntryHandler& add)
      : sense_(sense), columns_(sense, options), add_(add) {}

  Message read(const Value& value) {
    if (const auto* const map = value.as<Value::Map>()) return read_map(*map);
    if (const auto* const list = value.as<Value::List>()) return read_items(*list);
    add_all(value);
    return say::took_strings();
  }

  Message read_items(const Value::List& list) {
    Items items;
    for (const Value& item : list) items.push_back(&item);
    return read_items(items);
  }

 private:
  void add_all(const Value& value) {
    if (const auto* const text = value.as<std::string>(); text != nullptr && !text->empty())
      add_(*text);
    if (value.as<Value::Map>() != nullptr) read_map(value.map());
    if (value.as<Value::List>() == nullptr) return;
    for (const Value& item : value.list()) add_all(item);
  }

  Message read_items(const Items& items) {
    Items records;
    std::size_t rows = 0;
    for (const Value* item : items) {
      if (item->as<Value::Map>() != nullptr) records.push_back(item);
      rows += item->as<Value::List>() != nullptr ? 1U : 0U;
    }
    if (rows > 0 && rows == items.size()) return read_rows(items);
    for (const Value* item : items) {
      if (item->as<Value::Map>() == nullptr) add_all(*item);
    }
    return records.empty() ? say::took_strings() : read_records(records);
  }

  Message read_records(const Items& records) {
    Row heading;
    std::vector<Row> rows;
    for (const Value* record : std::span(records).first(std::min(records.size(), sample_lines))) {
      Row& row = rows.emplace_back();
      for (const auto& [name, value] : record->map()) {
        const auto column = static_cast<std::size_t>(
            std::find(heading.begin(), heading.end(), name) - heading.begin());
        if (column == heading.size() && column < 100) heading.push_back(name);
        row.resize(heading.size());
        if (column < row.size()) row[column] = cell_for(value);
      }
    }
    const std::string key = heading[columns_.under(heading, rows)];
    std::size_t lacking = 0;
    for (const Value* record : records)
      record->find(key) == nullptr ? void(++lacking) : add_all(*record->find(key));
    return lacking == 0 ? say::took_field(key)
                        : say::some_lack_field(say::took_field(key), lacking);
  }

  Message read_rows(const Items& lists) {
    std::vector<Row> rows;
    for (const Value* list : std::span(lists).first(std::min(lists.size(), sample_lines))) {
      Row& row = rows.emplace_back();
      for (const Value& cell :
           std::span(list->list()).first(std::min<std::size_t>(list->list().size(), 100)))
        row.push_back(cell_for(cell));
    }
    const auto body = std::span(rows).subspan(1);
    const bool has_heading = rows[0].size() > 1 && rows[0].size() == rows.back().size() &&
                             columns_.is_heading(rows[0], body);
    const auto column = has_heading ? columns_.under(rows[0], body) : columns_.among(rows, "json");
    for (const Value* list : std::span(lists).subspan(has_heading ? 1 : 0)) {
      if (!column || *column < list->list().size()) add_all(column ? list->list()[*column] : *list);
    }
    return column ? say::took_row_items(*column + 1) : say::took_strings();
  }

  // In {"oath": "vow", "word": "term"}, "word" is one entry among others.
  const Value::Member* field_of_words(const Value::Map& map) {
    const auto is_other_field = [&](const Value::Member& other) {
      return names_words(other.name) || names_other_column(other.name) ||
             (is_container(other.value) && !sense_.is_word(cell_for(other.value)) &&
              !has(cell_for(other.value), " "));
    };
    for (const Value::Member& member :
         std::span(map).first(map.size() > most_field_names ? 0 : map.size())) {
      const bool is_field =
          !columns_.wanted().empty() ? lower_case(member.name) == lower_case(columns_.wanted())
          : is_one_of(member.name, "words wordlist word_list entries dictionary")
              ? is_container(member.value)
              : names_words(member.name) && member.value.as<Value::Literal>() == nullptr &&
                    std::all_of(map.begin(), map.end(), is_other_field);
      const auto is_alike = [&](const Value::Member& other) {
        return &other != &member && columns_.wanted().empty() &&
               sense_.is_word(first_key_of(member.value)) &&
               first_key_of(other.value) == first_key_of(member.value);
      };
      if (is_field && std::none_of(map.begin(), map.end(), is_alike)) return &member;
    }
    return nullptr;
  }

  // Its keys are column 1, and its values column 2.
  Message read_map(const Value::Map& map) {
    if (const Value::Member* const field = field_of_words(map)) {
      // What is under it needs no column.
      const ListOptions none;
      JsonList(sense_, &none, add_).read(field->value);
      return say::took_field(field->name);
    }
    Items values;
    Items lists;
    std::size_t word_keys = 0;
    std::size_t word_lists = 0;
    for (const auto& [key, value] : map) {
      values.push_back(&value);
      word_keys += display_width(key) > 1 && sense_.is_word(key) ? 1U : 0U;
      if (value.as<Value::List>() == nullptr || value.list().empty()) continue;
      lists.push_back(&value);
      word_lists +=
          sense_.is_word(cell_for(value)) || value.list()[0].as<Value::Map>() != nullptr ? 1U : 0U;
    }
    const bool has_word_lists = 2 * word_lists > lists.size();
    const auto wanted = columns_.wanted_index();
    if (!wanted && has_word_lists && lists.size() == 1 &&
        map.size() <= std::min(most_field_names, lists[0]->list().size()))
      return read(*lists[0]);
    if (!columns_.wanted().empty() && wanted != 0U && wanted != 1U)
      throw Error(say::no_such_column(columns_.wanted(), say::keys_and_values()));
    const bool keys_are_words = 2 * word_keys > map.size();
    if (!wanted && keys_are_words && has_word_lists)
      columns_.refuse({say::words_in_keys(), say::give_column(1)},
                      {say::words_in_lists(), say::give_column(2)});
    const auto has_text = [](const Value* value) {
      return value->as<Value::Literal>() == nullptr && !value->is_null();
    };
    if (wanted ? wanted == 0U
               : keys_are_words || std::none_of(values.begin(), values.end(), has_text)) {
      for (const Value::Member& member : map) add_(member.name);
      return say::took_keys();
    }
    const ListOptions none;
    JsonList inner(sense_, &none, add_);
    if (lists.empty()) inner.read_items(values);
    for (const Value* list : lists) inner.read(*list);
    return say::took_values();
  }

  WordSense& sense_;
  ColumnFinder columns_;
  const EntryHandler& add_;
};

}  // namespace

Message read_json_list(const Value::List& literals, WordSense& sense, const ListOptions* options,
                       const EntryHandler& add) {
  JsonList list(sense, options, add);
  return literals.size() == 1 ? list.read(literals[0]) : list.read_items(literals);
}

}  // namespace boggle::detail
