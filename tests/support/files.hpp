#pragma once

#include <algorithm>

#include "support/helpers.hpp"

namespace boggle {

// Reads text as each kind of file. Words come in order with spaces between, or else the error.
class Files : public testing::Test {
 protected:
  std::string list(const std::string& text, const ListOptions& options = {}) {
    return words_from(text, [&](std::istream& file) {
      return DictionaryBuilder({.on_notice = note_}).add(file, "list", options).build().words();
    });
  }
  std::string to_plant(const std::string& text, const ListOptions& options = {}) {
    return words_from(text, [&](std::istream& file) {
      return read_words_to_plant(file, "list", {}, note_, options);
    });
  }
  std::string claims(const std::string& text, const ListOptions& options = {}) {
    return words_from(text, [&](std::istream& file) {
      return Player::read("North", file, "list", note_, {}, options).entries;
    });
  }
  LetterValues values(const std::string& text) {
    std::istringstream file(text);
    return read_letter_values(file, "values", {}, note_);
  }
  std::vector<Strings> dice(const std::string& text) {
    std::istringstream file(text);
    return Dice::read(file, "dice", {}, note_).faces;
  }

  static std::string in_order(Strings words) {
    std::sort(words.begin(), words.end());
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
    return text;
  }

  std::string notices;

 private:
  template <class Read>
  std::string words_from(const std::string& text, Read read) {
    std::istringstream file(text);
    notices.clear();
    try {
      return in_order(read(file));
    } catch (const Error& error) {
      return error.what();
    }
  }

  NoticeHandler note_ = [this](const std::string& notice) { notices += notice + "\n"; };
};

}  // namespace boggle
