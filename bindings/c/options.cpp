#include "c/status.hpp"
#include "json/making.hpp"
#include "json/writer.hpp"

using namespace bindings;
using namespace bindings::c;

boggle_status boggle_options_new(boggle_options** options) {
  return making(options, nullptr, [](Call& /*call*/, boggle_options& /*made*/) {});
}

void boggle_options_free(boggle_options* options) { delete options; }

boggle_status boggle_options_set(boggle_options* options, const char* name, const char* value) {
  return guarded(nullptr, [&](Call& /*call*/) {
    needed(options, "options")
        ->arguments.options.emplace_back(needed(name, "name"), needed(value, "value"));
  });
}

boggle_status boggle_options_add_file(boggle_options* options, const char* file, const void* bytes,
                                      size_t size) {
  return guarded(nullptr, [&](Call& /*call*/) {
    const auto contents = needed(static_cast<const char*>(bytes), size, "bytes");
    needed(options, "options")
        ->arguments.files.insert_or_assign(needed(file, "file"),
                                           std::string(contents.begin(), contents.end()));
  });
}

boggle_status boggle_options_add_words(boggle_options* options, const char* const* words,
                                       size_t count) {
  return guarded(nullptr, [&](Call& /*call*/) {
    const auto more = needed_texts<std::string_view>(words, count, "words");
    auto& given = needed(options, "options")->arguments.words;
    if (!given) given.emplace();
    given->insert(given->end(), more.begin(), more.end());
  });
}

boggle_status boggle_choices(boggle_result** result) {
  return making(result, nullptr, [](Call& /*call*/, boggle_result& made) {
    Settings settings;
    DiceSettings dice;
    Options options;
    settings.declare(options);
    dice.declare(options);
    made.json = JsonWriter({}).choices(options);
  });
}
