#include <set>

#include "support/helpers.hpp"
#include "text/catalogue.hpp"

namespace {

using boggle::Message;
namespace say = boggle::detail::say;

TEST(Messages, AnErrorHasItsCodeArgumentsAndPlace) {
  std::istringstream file("abc\nde\n");
  try {
    boggle::Board::read(file, "mine.txt");
    FAIL();
  } catch (const boggle::Error& error) {
    const Message& message = error.message();
    EXPECT_EQ(message.code(), "ragged-row");
    Strings arguments;
    for (const Message& argument : message.arguments()) arguments.push_back(argument.text());
    EXPECT_THAT(arguments, ElementsAre("2", "2", "3"));
    EXPECT_EQ(message.source(), "mine.txt");
    EXPECT_EQ(message.line(), 2);
    EXPECT_STREQ(error.what(), "mine.txt:2: row 2 has 2 tiles, but row 1 has 3");
  }
}

TEST(Messages, AMessageHandlerGetsWhatANoticeHandlerIsToldInWords) {
  std::vector<Message> messages;
  Strings lines;
  const boggle::MessageHandler whole{[&](const Message& told) { messages.push_back(told); }};
  boggle::Board::parse("Round 3:\nab\ncd", {.on_notice = whole});
  boggle::Board::parse("Round 3:\nab\ncd",
                       {.on_notice = [&](const std::string& told) { lines.push_back(told); }});
  ASSERT_EQ(messages.size(), 1);
  EXPECT_EQ(messages[0].code(), "skipped-title");
  EXPECT_THAT(lines, ElementsAre(messages[0].text()));

  const auto passes_it_on = [&](const std::string& told) {
    whole(told);
    whole("other " + told);
  };
  boggle::Board::parse("Round 3:\nab\ncd", {.on_notice = passes_it_on});
  ASSERT_EQ(messages.size(), 3);
  EXPECT_EQ(messages[1].code(), "skipped-title");
  EXPECT_EQ(messages[2].text(), "other " + lines[0]);
}

TEST(Messages, ArgumentsAreCountedListedAndCutButNeverInterpreted) {
  EXPECT_EQ(say::skipped_entries(1, Strings{"a"}).text(), "skipped 1 entry: a");
  EXPECT_EQ(say::skipped_entries(2, Strings{"a", "b"}).text(), "skipped 2 entries: a, b");
  EXPECT_EQ(say::found_no_board(std::vector{say::words(1), say::points(2)}).text(),
            "found no board with 1 word and 2 points");
  EXPECT_EQ(say::quoted(repeat("é", 41)).text(), "\"" + repeat("é", 40) + "...\"");
  EXPECT_EQ(say::quoted("{0} `x` \x1b").text(), "\"{0} `x` \\x1b\"");
}

TEST(Messages, TheCatalogueHasNothingThatIsNeverSaid) {
  namespace fs = std::filesystem;
  const auto names_in = [](const std::string& text, const std::string& before) {
    std::set<std::string> names;
    for (auto at = text.find(before); at != std::string::npos; at = text.find(before, at)) {
      at = text.find_first_not_of(" \n", at + before.size());
      names.insert(text.substr(at, text.find_first_of(",();:. \n}", at) - at));
    }
    return names;
  };
  std::set<std::string> said;
  for (const char* folder : {"src", "commands", "cli", "bindings"}) {
    for (const auto& file : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / folder)) {
      if (file.path().string().ends_with("pp"))
        said.merge(names_in(contents_of(file.path()), "say::"));
    }
  }
  const std::string catalogue = contents_of(SOURCE_DIR "/src/text/catalogue.hpp");
  for (const char* entry : {"\nSAY(", "\nHINT("}) {
    EXPECT_THAT(names_in(catalogue, entry), testing::Not(IsEmpty()));
    for (const std::string& name : names_in(catalogue, entry))
      EXPECT_TRUE(said.contains(name)) << name;
  }
}

}  // namespace
