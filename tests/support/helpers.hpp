#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "boggle/boggle.hpp"

using Strings = std::vector<std::string>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline Strings texts_of(const boggle::Solution& solution) {
  Strings texts;
  texts.reserve(solution.words.size());
  for (const boggle::Word& word : solution.words) texts.push_back(word.text);
  return texts;
}

template <class Action>
std::string error_from(Action action) {
  try {
    action();
  } catch (const boggle::Error& error) {
    return error.what();
  }
  return "no error";
}

template <class Action>
std::optional<boggle::Problem> problem_in(Action action) {
  try {
    action();
  } catch (const boggle::Error& error) {
    return error.kind();
  }
  return std::nullopt;
}

inline std::string repeat(const std::string& text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

inline std::string contents_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline Strings split(const std::string& text) {
  Strings parts;
  std::istringstream stream(text);
  for (std::string part; stream >> part;) parts.push_back(part);
  return parts;
}

// About 18,000 everyday words, which never change.
inline Strings sample_words() {
  return split(contents_of(SOURCE_DIR "/tests/releases/3efca51/words.txt"));
}

// Tests that need files from outside the project. CONTRIBUTING.md lists them.
class Reference : public testing::Test {
 protected:
  void SetUp() override {
    const char* const given = std::getenv("BOGGLE_REFERENCE_DATA");
    if (given == nullptr) GTEST_SKIP() << "BOGGLE_REFERENCE_DATA is not set";
    folder = given;
  }

  boggle::Dictionary list(const std::string& name) const {
    return boggle::Dictionary::from_file((folder / "data" / name).string());
  }

  std::filesystem::path folder;
};
