#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "boggle/boggle.h"
#include "common/context.hpp"

// NOLINTBEGIN(readability-identifier-naming)
struct boggle_options {
  boggle::commands::Value request{boggle::commands::Value::Map()};
  boggle::commands::Files files;
};

struct boggle_solver {
  boggle::commands::Engine engine;
};

struct boggle_result {
  // It points into what `write_json` holds.
  struct Item {
    const std::string* text = nullptr;
    boggle::Points points = 0;
    const char* verdict = nullptr;
    const std::vector<boggle::Cell>* path = nullptr;
  };

  boggle::Points points = 0;
  std::vector<Item> items;
  std::vector<std::string> texts;  // Of items, where the command's result has none.
  std::function<std::string()> write_json;
  mutable std::mutex mutex;
  mutable std::string json;  // Empty until it is first wanted.
};
// NOLINTEND(readability-identifier-naming)
