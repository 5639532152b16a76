// Tables of words and of values, and the options that say what a file is.

#include "support/files.hpp"

namespace boggle {
namespace {

using testing::AllOf;

using Tables = Files;

TEST_F(Tables, WhatTheFirstReleaseReadRightlyStillIs) {
  EXPECT_EQ(list("cat\tdog\tice cream\npig\then\tsea lion"), "cat dog hen pig");
  EXPECT_EQ(list("5\ncat, dog\npig, hen\nand/or"), "cat dog hen pig");
  EXPECT_EQ(list("cat\ndog\nice cream cone\nhot dog bun\nsea lion pup"), "cat dog");
  EXPECT_THAT(notices, HasSubstr("skipped 3 entries"));
  EXPECT_EQ(list("cat, dog, a lot\npig, hen, fox"), "cat dog fox hen pig");
  EXPECT_EQ(list("day,week\nmonth,year"), "day month week year");
  EXPECT_EQ(claims("word,core\nrose,sore"), "core rose sore word");
}

TEST_F(Tables, TheColumnCalledWordHasTheWords) {
  EXPECT_EQ(list("word,level\ncat,easy\nzebra,hard"), "cat zebra");
  EXPECT_THAT(notices, HasSubstr("skipped the heading and 2 other cells"));
  EXPECT_EQ(list("word,definition,synonym\nbig,large,huge"), "big");
  EXPECT_EQ(list("colour,Word\nred,cat\nblue,dog"), "cat dog");
  EXPECT_EQ(list("Wort;Niveau\nkatze;leicht\nhund;schwer"), "hund katze");
  EXPECT_EQ(list("word   level\ncat    easy\nzebra  hard"), "cat zebra");
  EXPECT_EQ(list("word | level\n--- | ---\ncat | easy"), "cat");
  EXPECT_EQ(list("word,level\ncat,easy\nword,level\ndog,hard"), "cat dog");
  EXPECT_EQ(list("Details,,Values\nword,level,count\ncat,easy,1"), "cat");
  EXPECT_EQ(to_plant("word,count\ncat,1\ntotal,2\nTotal,3"), "cat total");
  EXPECT_THAT(list("word,level"), HasSubstr("no usable word"));
  EXPECT_EQ(list("Term,Week,Word\nAutumn,1,cat\nSpring,2,dog"), "cat dog");
  EXPECT_EQ(list("Term,Spelling\nAutumn,cat\nSpring,dog"), "cat dog");
  EXPECT_EQ(list("word\tpos\n1\tcat\tnoun\n2\tdog\tnoun"), "cat dog");
  EXPECT_EQ(list("| word | hint |\n| **cat** | a pet |\n| `dog` | a pet |"), "cat dog");
  EXPECT_EQ(list(R"({"word": {"0": "cat", "1": "dog"}, "freq": {"0": 3, "1": 4}})"), "cat dog");
  EXPECT_EQ(list("word,notes\ncat\ndog,barks"), "cat dog");
  EXPECT_EQ(list("My spelling list\nword,notes\ncat\ndog,barks"), "cat dog");
  EXPECT_THAT(notices, HasSubstr("My spelling list"));
}

TEST_F(Tables, ColumnsOfWordsUnderOtherHeadingsAllCountAndANoticeSaysSo) {
  EXPECT_EQ(list("Nouns,Verbs\ncat,run\ndog,eat"), "cat dog eat run");
  EXPECT_THAT(notices, HasSubstr("every column"));
  EXPECT_EQ(list("cat\tchat\ndog\tchien\nhen\tpoule"), "cat chat chien dog hen poule");
  EXPECT_THAT(notices, HasSubstr("every column"));
  EXPECT_EQ(list("Week 1,cat,dog\nWeek 2,pig,hen\nWeek 3,cow,owl"), "cat cow dog hen owl pig");
  EXPECT_THAT(list("word,word\ncat,run\ndog,eat"), HasSubstr("this could be"));
}

TEST_F(Tables, ATableHasOneSeparator) {
  EXPECT_EQ(list("id;hint;word\n1;small, furry;cat"), "cat");
  EXPECT_EQ(list("rank\tcount\tword\n1\t1,234\tcat"), "cat");
  EXPECT_EQ(list("rank;freq;word\n1;0,5;cat"), "cat");
}

TEST_F(Tables, QuotesAreThoseOfRfc4180) {
  EXPECT_EQ(list("definition,word\n\"say \"\"hi\"\", sat, no\",eat"), "eat");
  EXPECT_EQ(list("definition,word\n\"one,\nsat\n\n# two\",eat\nthree,tea"), "eat tea");
  EXPECT_THAT(list("word\thint\ncat\t\"a pet\ndog\ta 5\" pet\nhen\ta bird"), HasSubstr("list:2:"));
  EXPECT_THAT(list("Term,1\n\"cat,dog", {.column = "word"}), HasSubstr("no column"));
  EXPECT_THAT(list("word,definition\neat,sat\ntea,\"a drink\ncat,a pet"),
              AllOf(HasSubstr("list:3:"), HasSubstr("not closed")));
}

TEST_F(Tables, ARowThatIsWiderThanItsHeadingMayHaveMovedTheWord) {
  EXPECT_THAT(list("hint,word\na pet,dog\nsmall, furry,cat"), HasSubstr("list:3:"));
  EXPECT_EQ(list("word,hint\ndog,a pet\ncat,small, furry"), "cat dog");
}

TEST_F(Tables, NumberedWordsSideBySide) {
  EXPECT_EQ(list("1. cat   3. pig\n2. dog   4. hen"), "cat dog hen pig");
  EXPECT_EQ(list("1. cat 2. dog 3. pig"), "cat dog pig");
  EXPECT_EQ(list("1. cat  The cat is in.\n2. dog  The dog is out."), "cat dog");
  EXPECT_EQ(list("1) cat\t3) pig\n2) dog\t4) hen"), "cat dog hen pig");
}

TEST_F(Tables, NoWordIsLostToABarOrAKey) {
  EXPECT_EQ(list("cat|dog|pig"), "cat dog pig");
  EXPECT_EQ(list(R"({"cat": {"text": "a pet"}, "word": {"text": "a term"}})"), "cat word");
  EXPECT_EQ(list(R"([{"word": "cat", "def": "pet"}, "dog"])"), "cat dog");
  EXPECT_THAT(list(R"({"cat": ["feline"], "dog": "hound"})"), HasSubstr("this could be"));
  EXPECT_EQ(list("words:\n  - cat\n  - dog"), "cat dog");
  EXPECT_THAT(list(R"({"cat": ["feline"], "word": ["term"]})"), HasSubstr("this could be"));
}

TEST_F(Tables, TwoLikelyReadingsAreRefusedByNameAndEachCanBePicked) {
  const std::string levels = "# Mine\ncat,easy\ndog,easy\nzebra,hard\nokapi,hard";
  EXPECT_THAT(list(levels), AllOf(HasSubstr("list:2:"), HasSubstr("column=\"1\""),
                                  HasSubstr("format=\"plain\"")));
  EXPECT_EQ(list(levels, {.column = "1"}), "cat dog okapi zebra");
  EXPECT_EQ(list(levels, {.format = ListFormat::plain}), "cat dog easy hard okapi zebra");

  const std::string languages = "rank,english,french\n1,cat,chat\n2,dog,chien";
  EXPECT_THAT(list(languages), AllOf(HasSubstr("=\"english\""), HasSubstr("=\"french\"")));
  EXPECT_EQ(list(languages, {.column = "French"}), "chat chien");
  EXPECT_EQ(list(languages, {.column = "2"}), "cat dog");
  EXPECT_THAT(list(languages, {.column = "german"}), HasSubstr("english"));
  EXPECT_THAT(list(languages, {.column = "4"}), HasSubstr("no column"));
  EXPECT_THAT(list(languages, {.column = "0"}), HasSubstr("from 1"));

  const std::string records = R"([{"en": "cat", "fr": "chat"}, {"en": "dog", "fr": "chien"}])";
  EXPECT_THAT(list(records), HasSubstr("column=\"fr\""));
  EXPECT_EQ(list(records, {.column = "fr"}), "chat chien");
}

TEST_F(Tables, AFormatThatIsGivenIsNotDoubted) {
  EXPECT_EQ(list("cat feline\ndog canine", {.format = ListFormat::definitions}), "cat dog");
  EXPECT_EQ(list("cat/s\ndog", {.format = ListFormat::hunspell}), "cat dog");
  EXPECT_EQ(list("word,level\ncat,easy", {.format = ListFormat::plain}), "cat easy level word");
  EXPECT_THAT(list("cat\ndog", {.format = ListFormat::json}), HasSubstr("list:1:"));
}

TEST_F(Tables, WordsToPlant) {
  EXPECT_EQ(to_plant("Spelling Words\n1. cat\n2. dog"), "cat dog");
  EXPECT_EQ(to_plant("Week 12: cat, dog"), "cat dog");
  EXPECT_THAT(notices, HasSubstr("Week 12:"));
  EXPECT_THAT(to_plant("Pets: cat, dog"), HasSubstr("this could be"));
  EXPECT_EQ(to_plant("Pets: cat, dog", {.format = ListFormat::plain}), "cat dog");
  EXPECT_EQ(to_plant("Week 1\ncat\ndog\nWeek 2\npig\nhen"), "cat dog hen pig");
  EXPECT_EQ(to_plant("were, we're, its, it's, papa, papá"), "it's its papa papá we're were");
}

TEST_F(Tables, WordsThatArePlayedAlikeAreEachOnASheetAsTheyWereSpelt) {
  const Order order{.spread = split(to_plant("were, we're, its, it's, papa, papá")),
                    .few_boards = true};
  Solver solver(Dictionary::from_words({"tea"}));
  std::vector<Puzzle> puzzles;
  generate_puzzles(solver.dictionary(), {}, order,
                   [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  Strings planted;
  for (const Puzzle& puzzle : puzzles) {
    for (const PlantedWord& word : puzzle.planted) planted.push_back(word.text);
  }
  EXPECT_THAT(planted, testing::UnorderedElementsAreArray(order.spread));
}

TEST_F(Tables, ValuesAreInTheColumnThatIsCalledSo) {
  const LetterValues expected = {{"a", 1}, {"c", 3}, {"t", 1}};
  EXPECT_EQ(values("count,letter,points\n9,a,1\n2,c,3\n6,t,1"), expected);
  EXPECT_EQ(values(",letter,value\n0,a,1\n1,c,3\n2,t,1"), expected);
  EXPECT_EQ(values("Scrabble\n\nValue;Count;Letter\n1;9;A\n3;2;C\n1;6;T\n0;2;"), expected);
  EXPECT_EQ(values("1 point: A, T\n3 points: C"), expected);
  EXPECT_EQ(values("Tile,Quantity,Point Value\na,9,1\nc,2,3\nt,6,1\nTotal,17,5"), expected);
  EXPECT_EQ(values("Letter,Value,Letter,Value\na,1,c,3\nt,1"), expected);
  EXPECT_THAT(error_from([&] { values("letter,value,points\na,1,2"); }), HasSubstr("could be"));
  EXPECT_EQ(values("#,letter,value\n1,a,1\n2,c,3\n3,t,1"), expected);
  for (const char* json :
       {R"({"a": 1, "c": 3, "t": 1})", R"({"1": ["a", "t"], "3": "c"})",
        R"([["a", 1], ["c", 3], ["t", 1]])", R"({"values": {"a t": 1, "c": 3}})"})
    EXPECT_EQ(values(json), expected) << json;
  for (const char* json :
       {R"({"c": null, "t": 4})", R"([{"letter": "c"}, {"letter": "t", "value": 4}])"})
    EXPECT_THAT(error_from([&] { values(json); }), HasSubstr("has no value")) << json;
  EXPECT_THAT(error_from([&] { values("9,a,1\n2,c,3"); }), HasSubstr("values:1:"));
  EXPECT_THAT(error_from([&] { values("letter,count\na,9"); }), HasSubstr("values:1:"));
}

TEST_F(Tables, APlayerLosesNoEntry) {
  EXPECT_EQ(claims("| word | points |\n|---|---|\n| tea | 1 |"), "tea");
  EXPECT_EQ(claims("word, score\ncore, rose, sore"), "core rose score sore word");
  const std::string cards = "tea\ta hot drink\nsea\tthe salt water";
  EXPECT_THAT(claims(cards), HasSubstr("this could be"));
  EXPECT_EQ(claims(cards, {.format = ListFormat::definitions}), "sea tea");
  EXPECT_EQ(claims("word,score\ncore,1\nrose,1"), "core rose");
  EXPECT_THAT(notices, HasSubstr("skipped the heading and 2 other cells"));
}

TEST_F(Tables, APlayersNameIsNoClaim) {
  EXPECT_EQ(claims("Pat:\ntea\nsea"), "sea tea");
  EXPECT_THAT(notices, HasSubstr("Pat:"));
}

TEST_F(Tables, AWordAmongDiceIsRefused) {
  const std::string three = "AAEEGN\nABBJOO\nACHOPS\n";
  EXPECT_THAT(error_from([&] { dice(three + "AFFKPS red"); }),
              AllOf(HasSubstr("dice:4:"), HasSubstr("red")));
  EXPECT_THAT(error_from([&] { dice(three + "AFFKPS RED"); }), HasSubstr("RED"));
  EXPECT_EQ(dice(three + "AEIOU ST RN").size(), 6);
  for (const char* const line : {"A-A-E-E-G-N", "AAEEGN # one", "A A E E G N"})
    EXPECT_EQ(Dice::parse(line, Language()).faces, dice("AAEEGN")) << line;
  EXPECT_EQ(dice("Die,Faces\n1,AAEEGN\n2,ABBJOO\n3,ACHOPS\n4,AFFKPS"), dice(three + "AFFKPS"));
  EXPECT_THAT(dice(three + "AnErHeInQuTh").back(), ElementsAre("an", "er", "he", "in", "qu", "th"));
}

}  // namespace
}  // namespace boggle
