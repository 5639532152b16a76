#include <algorithm>

#include "c/handles.hpp"

namespace {

boggle_result::Item item_of(const boggle_result* result, size_t item) {
  return item < boggle_result_count(result) ? result->items[item] : boggle_result::Item{};
}

}  // namespace

void boggle_result_free(boggle_result* result) { delete result; }

const char* boggle_result_json(const boggle_result* result) try {
  if (result == nullptr) return nullptr;
  const std::lock_guard lock(result->mutex);
  if (result->json.empty()) result->json = result->write_json();
  return result->json.c_str();
} catch (...) {
  return nullptr;
}

int64_t boggle_result_points(const boggle_result* result) {
  return result == nullptr ? 0 : result->points;
}

size_t boggle_result_count(const boggle_result* result) {
  return result == nullptr ? 0 : result->items.size();
}

const char* boggle_item_text(const boggle_result* result, size_t item) {
  const std::string* const text = item_of(result, item).text;
  return text == nullptr ? nullptr : text->c_str();
}

int64_t boggle_item_points(const boggle_result* result, size_t item) {
  return item_of(result, item).points;
}

const char* boggle_item_verdict(const boggle_result* result, size_t item) {
  return item_of(result, item).verdict;
}

size_t boggle_item_path(const boggle_result* result, size_t item, boggle_cell* cells, size_t room) {
  const auto* const path = item_of(result, item).path;
  if (path == nullptr) return 0;
  for (size_t i = 0; cells != nullptr && i < std::min(room, path->size()); ++i)
    cells[i] = {(*path)[i].row, (*path)[i].column};
  return path->size();
}
