#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "boggle/boggle.h"
#include "json/engine.hpp"

// NOLINTBEGIN(readability-identifier-naming)
struct boggle_options {
  bindings::Arguments arguments;
};

struct boggle_solver {
  std::shared_ptr<bindings::Engine> engine;  // Results share it, to write their JSON.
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
  std::function<std::string()> write_json;
  mutable std::mutex mutex;
  mutable std::string json;  // Empty until it is first wanted.
};
// NOLINTEND(readability-identifier-naming)
