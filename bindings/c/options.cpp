#include "c/status.hpp"

using namespace boggle::c;

namespace {

void add(boggle_options* options, std::string name, Value value) {
  std::get<Value::Map>(needed(options, "options")->request.held)
      .push_back({std::move(name), std::move(value)});
}

}  // namespace

boggle_status boggle_options_new(boggle_options** options) {
  return making(options, [](Call& /*call*/) { return std::make_unique<boggle_options>(); });
}

void boggle_options_free(boggle_options* options) { delete options; }

boggle_status boggle_options_set(boggle_options* options, const char* name, const char* value) {
  return guarded([&](Call& /*call*/) {
    add(options, needed(name, "name"), {std::string(needed(value, "value"))});
  });
}

boggle_status boggle_options_add_file(boggle_options* options, const char* file, const void* bytes,
                                      size_t size) {
  return guarded([&](Call& /*call*/) {
    const auto contents = needed(static_cast<const char*>(bytes), size, "bytes");
    needed(options, "options")
        ->files[needed(file, "file")]
        .assign(contents.begin(), contents.end());
  });
}

boggle_status boggle_options_add_words(boggle_options* options, const char* const* words,
                                       size_t count) {
  return guarded([&](Call& /*call*/) {
    Value::List list;
    for (std::string& word : needed_texts<std::string>(words, count, "words"))
      list.push_back({std::move(word)});
    add(options, "words", {std::move(list)});
  });
}
