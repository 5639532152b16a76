#pragma once

#include "text/wording.hpp"

// Every error and notice. `say::ragged_row(2, 3, 4)` makes the Message whose code is "ragged-row".
// Programs tell messages apart by code, so a code keeps its meaning and the order of its arguments.
// wording.hpp explains the braces and the backquotes.
namespace boggle::detail::say {

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared.
#define HINT(name, kind, english) \
  inline constexpr WordingOf<arguments_in(english)> name = {{#name, english, Problem::kind}}
// NOLINTEND(bugprone-macro-parentheses)
#define SAY(name, english) HINT(name, other, english)

// Files and text
SAY(cannot_open, "cannot be opened: {0}");
SAY(cannot_read, "cannot be read: {0}");
SAY(unreadable, "cannot be read");
SAY(is_a_folder, "expected a file, but found a folder (a directory)");
SAY(cannot_write, "cannot be written: {0}");
SAY(cannot_write_results, "cannot write the results");
SAY(large_file, "the file is larger than the limit of {0} MiB");
SAY(open_cell, "the quotation mark that opens a cell is not closed");
SAY(long_line, "the line is longer than the limit of {0} MiB");
SAY(not_text, "expected text, but found binary data (a NUL byte); save the file as UTF-8 text");
SAY(packed_file, "expected text, but found binary data: a file packed by {0}; unpack it first");
SAY(office_file,
    "expected text, but found binary data: a zip or Office file; unpack it, or save it as text or "
    "CSV");
SAY(pdf_file, "expected text, but found binary data: a PDF file; save its text as UTF-8");
SAY(gzip_in_gzip,
    "expected text, but found binary data: a gzip file within another; unpack it once first");
SAY(gzip_damaged, "the gzip file is damaged");
SAY(gzip_cut_off, "the gzip file is cut off");
SAY(broken_utf16, "the UTF-16 text is broken or cut off");
SAY(read_as_code_page, "not UTF-8, so read as Windows-{0}");
SAY(unknown_name, R"(unknown {0} "{1}"; choose from {2})");
SAY(skipped_title, R"(skipped the title "{0}")");
SAY(skipped_heading, R"(skipped the heading "{0}")");
SAY(skipped_comment, R"(skipped the comment "{0}")");
SAY(last_notice, "{0}; any more will pass in silence");

// JSON and the like
SAY(open_bracket, "the {0} is not closed; is the text cut off?");
SAY(stray_bracket, "the {0} closes nothing");
SAY(deep_brackets, "the brackets are deeper than the limit of 32");
SAY(open_quotation, R"(the quotation mark before "{0}" is not closed)");
SAY(not_a_literal, R"(expected a bracket, as in JSON, but found "{0}")");
SAY(key_without_value, "some items in these braces have a key, and some have none");
SAY(bad_escape, R"(the string "{0}" has a backslash that starts no valid escape)");
SAY(long_literal, "JSON or the like is limited to {0} MiB here");

// Word lists
SAY(no_such_edition, "the built-in list has no edition {0}; the newest is {1}");
SAY(not_a_pack, "expected a word list or a pack, but found other data");
SAY(pack_cut_off, "the pack is cut off; copy or make it again");
SAY(pack_damaged, "the pack is damaged; copy or make it again");
SAY(pack_is_newer,
    "the pack has format {0}, and this version reads only up to {1}; upgrade boggle");
SAY(pack_has_other_language, "the pack's language is {0}, not {1}");
SAY(pack_came_late,
    "the pack is in another language than the lists before it; give `language {0}`");
SAY(pack_is_no_text,
    "expected text, but found a pack; a pack is read only as `dict`, and not through gzip");
SAY(too_many_grades, "a pack has at most {0} grades");
SAY(not_definitions, "expected a file of definitions in format {0}");
SAY(no_list_added, "no word list was added");
SAY(not_a_word, R"(expected a word of 1 to 255 letters, but found "{0}")");
SAY(too_many_words, "the word list is longer than the limit of 10 million words");
SAY(too_many_skipped,
    "the word list has more than the limit of 10 million entries that are no words");
SAY(list_too_large, "the word list is larger than the limit of 4 GiB");
SAY(list_out_of_memory,
    "out of memory after {0} words; the limit is 10 million where memory allows");
SAY(no_usable_word, "the list has no usable word");
SAY(all_skipped, "the list has no usable word; {0}");
SAY(skipped_entries, "skipped {0 entry|entries}: {1}");
SAY(skipped_phrases, "{0}; if a space sets words apart, use a comma");
SAY(names, R"({0} capitalised like a name ("{1}"))");
SAY(with_apostrophe, R"({0} with an apostrophe ("{1}"))");
SAY(with_hyphen, R"({0} with a hyphen ("{1}"))");
SAY(with_digit, R"({0} with a digit ("{1}"))");
SAY(with_space, R"({0} with a space ("{1}"))");
SAY(with_other_sign, R"({0} with another non-letter ("{1}"))");
SAY(over_255_letters, R"({0} over 255 letters ("{1}"))");
SAY(ignored_marks, R"(ignored the marks after {0 word} ("{1}"))");
SAY(pick_a_reading, "this could be {0}, or {1}; give {2} for the first, or {3} for the second");
SAY(two_readings, "this could be {0}, or {1}; put each word on a line of its own");
SAY(just_words, "just words");
SAY(running_text, "running text");
SAY(words_with_definitions, "words with their definitions");
SAY(table_with_words_at, "a table whose words are in column {0}");
SAY(table_with_words_in, R"(a table whose words are in the column "{0}")");
SAY(words_in_keys, "JSON whose words are its keys");
SAY(words_in_lists, "JSON whose words are in its lists");
SAY(give_column, "`column {0}`");
SAY(give_list_format, "`list-format {0}`");
SAY(no_such_column, R"(there is no column "{0}": {1})");
SAY(columns_are, "the first row has {0}");
SAY(column_count, "the table has {0 column}");
SAY(columns_from_one, "they are counted from 1");
SAY(keys_and_values, "the keys are column 1, and their values column 2");
SAY(no_column_of_words, "none of the columns has words: {0}");
SAY(wide_row,
    "this row has more cells than the {0} of the heading; put a cell that holds the separator in "
    "quotation marks");
SAY(took_column, "took column {0}, and skipped {1 other cell}");
SAY(took_headed_column, R"(took the column "{0}", and skipped the heading and {1 other cell})");
SAY(skipped_headings, R"(skipped {0} headings, such as "{1}")");
SAY(took_row_items, "read as JSON or a list in code, and took item {0} of each row");
SAY(some_lack_field, "{0}; skipped {1 record} without that");
SAY(took_side_by_side, "took words with spaces between them as separate entries");
SAY(took_lines_as_phrases,
    "took each line as one phrase; if its words are separate, give `list-format plain`");
SAY(took_phrases_apart,
    "took words with spaces between them as separate entries; if each line is a phrase, give "
    "`list-format table`");
SAY(took_every_cell,
    "took the words of every column; to take just one, give its heading or its number as `column`");
SAY(is_no_table, "this has no columns, so it was read as a plain list");
SAY(took_headwords, "took the first word of each line, and the rest as its definition");
SAY(took_second_spellings, "took the two spellings on each line as one word");
SAY(took_stems,
    "these are Hunspell's stems, without plurals and other forms; to get the full forms, run: "
    "unmunch NAME.dic NAME.aff");
SAY(took_field, R"(read as JSON or a list in code, and took the words under "{0}")");
SAY(took_values, "read as JSON or a list in code, and took its values");
SAY(took_keys, "read as JSON or a list in code, and took its keys");
SAY(took_strings, "read as JSON or a list in code, and took its strings");

// Boards
SAY(no_board, "expected a board such as pers/latg/sine/ters, but found none");
SAY(not_a_board, R"(expected a board, but found "{0}")");
SAY(no_rows_in_literal, R"(expected rows of tiles, alone or under "board", but found none)");
SAY(empty_board, "a board needs at least one tile");
SAY(board_too_large, "the board is larger than the limit of 4096x4096");
SAY(too_many_compounds,
    "the board has more than the limit of 2 million unusual tiles of several letters");
SAY(not_a_size, R"(expected a size such as 4x4, but found "{0}")");
SAY(given_size, "the size is given as {0}");
SAY(header_size, "the size header says {0}");
SAY(sizes_differ, "{0}, but {1}");
SAY(board_size, "the board is {0}");
SAY(board_tiles, "the board has {0 tile}");
SAY(template_size, "the template is {0}");
HINT(tiles_make_no_square, tiles_make_no_square, "{0 tile} make no square");
SAY(ragged_row, "row {0} has {1 tile}, but row 1 has {2}");
SAY(ragged_start, "the rows start with different numbers of empty cells; write . for a hole");
SAY(empty_cell, R"(there is an empty cell before "{0}"; write . for a hole)");
SAY(not_a_letter, R"(expected a letter, ? for any letter or . for a hole, but found "{0}")");
SAY(not_a_tile, R"(expected one tile of letters, such as [th], [a|e] or [-ing], but found "{0}")");
SAY(open_tile, R"(the bracket in "{0}" is not closed; write it as in [th])");
SAY(long_tile, R"(the tile "{0}" is longer than the limit of 255 letters)");
SAY(not_a_bonus,
    "expected a bonus (dl, tl, dw or tw), a value up to {0} or both after the colon, but found "
    "\"{1}\"");
SAY(bonus_on_hole, "a hole can have no bonus or value");
SAY(bonus_grid_size, "the second grid, of bonuses, is not {0} like the tiles; write - for none");
SAY(bonus_grid_clash,
    "row {0}, column {1} has a bonus in the second grid, but is a hole or has another");
HINT(bonus_grid_needs_values, needs_values,
     "the second grid looks like bonuses, but the rules have no letter values");
HINT(board_needs_values, needs_values,
     "the board has bonuses or values, but the rules have no letter values");
HINT(several_boards, several_boards, "expected one board, but found several");
HINT(several_scored_boards, several_boards,
     "expected one board, but found several with their scores");
HINT(took_lines_as_one_board, several_boards, "took these {0} lines as one {1} board");
HINT(took_rows_as_boards, one_board, "took each of the {0} lines as a board, not as a row");
HINT(took_bonus_as_letters, needs_values, R"(took "{0}" as one tile)");
HINT(took_q_as_qu, q_may_be_plain, "took q as Qu");
HINT(took_wide_board, several_boards,
     "took these lines as one {0} board, although a wide gap runs down it");
HINT(took_blocks_as_lines, one_board,
     "took each line as a board, although empty lines set them apart in squares; write each board "
     "on one line, with / between its rows");
SAY(took_bonus_signs_as_tiles,
    "took each letter and the sign after it as two tiles; write a bonus as in T:dl, or in a second "
    "grid");
SAY(took_word_as_tile,
    R"(took "{0}" as one tile; if it is one, put it in brackets, and if not, remove it)");
SAY(took_stars_as_tiles,
    "took the * that starts each row as a wildcard; if it is none, remove it, and if it is one, "
    "write ?");
SAY(took_title_as_row, R"(took "{0}" as a row; if it is a title, end it with a colon)");
SAY(took_dashes_as_gaps, "took the dashes as standing between tiles");
SAY(took_spaces_as_holes, "took the spaces in the grid as holes");
SAY(skipped_speakers, R"(skipped what stands before the tiles in "{0}")");
SAY(skipped_prefix, R"(skipped "{0}" before the first row)");
SAY(skipped_last_line, R"(skipped the last line "{0}")");
SAY(cell_outside, "cell ({0}, {1}) is outside the {2} board");
SAY(tile_outside, "row {0}, column {1} is outside the {2} board");
SAY(languages_differ, "the board was read for language {0}, but the dictionary for {1}");

// Rules and points
SAY(bad_points, "the rules need points for some length, each from 0 to 1000000000");
SAY(bad_points_from, "the rules' points must start at a length from 0 to 255");
SAY(bad_percentages, "the rules need a percentage for some length, each from 0 to 100000");
SAY(bad_values, "the rules' values must each be from 0 to 1000000");
SAY(backwards_needs_straight, "`no-backwards` is only for words in straight lines; add `straight`");
SAY(too_many_points,
    "the points pass the limit of 9223372036854775806; use smaller values or fewer bonuses");
SAY(no_values, "expected letters with their values, as in a=1,b=4, but found none");
SAY(letter_lacks_value, R"("{0}" has no value; write it as in a=1)");
SAY(value_lacks_letter, "the value {0} has no letter; keep one column of numbers");
SAY(two_columns_of_values,
    R"(the values could be those under "{0}", or those under "{1}"; keep one of these columns)");
SAY(no_column_of_values, "none of the columns is called value, points or score: {0}");
SAY(not_a_value, R"(expected a whole number up to {0}, but found "{1}")");
SAY(not_a_valued_tile, R"(expected a letter, or a tile of up to three, but found "{0}")");
SAY(two_values, R"("{0}" has two values, {1} and {2})");
SAY(too_many_lines, "the file is longer than the limit of {0} lines");

// Players, and the reasons for rulings
SAY(long_entry, R"(the entry "{0}" is longer than the limit of {1} bytes)");
SAY(too_many_entries, "the player has more than the limit of 1 million entries");
SAY(ruled_ok, "ok, {0 point}");
SAY(ruled_too_short, "too short: a word needs {0 letter}");
SAY(ruled_not_in_dictionary, "not in the dictionary");
SAY(ruled_outside_vocabulary, "a word, but outside the chosen vocabulary");
SAY(ruled_rude, "a word, but a rude one, and the list is clean");
SAY(ruled_excluded, "a word, but an excluded one");
SAY(ruled_not_on_board, "not on the board");
SAY(ruled_reuses_tile, "reuses a tile");
SAY(ruled_undecided, "undecided: the time ran out");
SAY(ruled_repeated, "repeated: it counts once");
SAY(ruled_shared, "shared with another player, so struck");
SAY(ruled_not_a_line,
    "not a path: the tiles must make one straight line, in a direction that is allowed");
SAY(ruled_not_a_path, "not a path: each tile must touch the last, come once, and be allowed there");

// The contest format
SAY(no_word_count, "expected the number of words, but found {0}");
SAY(large_word_count, "the number of words is over the limit of 10 million");
SAY(missing_word, "expected word {0} of {1}, but found {2}; check the count");
SAY(word_for_grid_size,
    R"(expected the size of a grid, but found "{0}"; are there more words than {1}?)");
SAY(row_for_grid_size,
    R"(expected the size of a grid, but found "{0}"; has the last grid too many rows?)");
SAY(grid_too_large, "the grid is larger than the limit of 4096x4096");
SAY(grid_cut_off, "the grid is cut off: expected row {0} of {1}, but found {2}");
SAY(grid_row_length, "row {0} has {1 letter}, but the grid's size is {2}");
SAY(not_a_to_z, R"(expected a letter from a to z, but found "{0}" in "{1}")");
SAY(skipped_long_words, "skipped {0 word} over 255 letters");
SAY(quoted, R"("{0}")");
SAY(nothing, "nothing");
SAY(end_of_input, "the end of the input");

// Dice and templates
SAY(no_dice, "expected a die on each line, such as AAEEGN, but found none");
SAY(too_many_dice, "there are more than the limit of 1024 dice, or of 256 faces on one");
SAY(faceless_die, "a die needs at least one face");
SAY(die_or_note,
    R"("{0}" could be a die, or a note; write a die as the others are, or put # before a note)");
SAY(bonus_on_die, "a die can have no bonus or value; put those on a template");
SAY(took_comment_as_die,
    R"(took "{0}" for a die with a blocker; a comment has a space after its #)");
SAY(took_die_as_comment, R"(took "{0}" for a comment; if it is a die, write its blocker as .)");
HINT(dice_make_no_square, dice_make_no_square, "{0} dice make no square");
SAY(dice_do_not_fit, "a {0} board needs {1} dice, but the set has {2}");
SAY(template_language, "the template and the dictionary differ in language");
SAY(template_beyond_dice, R"(the dice cannot show the template: none is left for "{0}")");
SAY(no_letters_to_draw, "the dictionary has no words to draw letters from");

// Conditions that no board meets, and the parts of those messages
SAY(not_a_word_to_plant,
    R"(expected a word or a phrase of 1 to 255 letters to include, but found "{0}")");
SAY(spread_too_wide, "words can be spread over boards of up to {0} cells");
SAY(spread_needs_board, "the words to spread need a board");
SAY(no_room_to_spread,
    R"(found no room for "{0}" on {1 board} of {2}; try more boards, or larger ones)");
SAY(no_room_for_words,
    "found no room for {0} on {1 board} of {2}; try more boards, or larger ones");
SAY(word_range_empty, "the minimum of words is above the maximum");
SAY(point_range_empty, "the minimum of points is above the maximum");
SAY(list_too_short, "no board has at least {0} words: the list has only {1}");
SAY(no_word_so_long, "no board has a longest word of {0} letters: the list has none so long");
SAY(no_long_word_fits, "no board has a longest word of {0} letters: none fits {1}");
SAY(no_words_no_points, "a board without words has no points and no longest word");
SAY(too_many_included, "no board has at most {0 word}: those to include are more");
SAY(word_does_not_fit, R"(no way to include "{0}": it is too long for {1})");
SAY(words_too_long, "no way to include {0}: a line of {1} has at most {2 tile}");
SAY(words_left_over,
    "found no room for {0} with the other words on {1}; try a larger board, or fewer words");
SAY(words_do_not_fit, "the words to include need at least {0} tiles, which is too many for {1}");
SAY(word_spells_avoided, R"(no way to include "{0}": its tiles spell "{1}", a word to avoid)");
SAY(template_spells, "the template itself spells {0}, on the tiles {1}");
SAY(lonely_tile, "the tile at {0},{1} touches no other, so it is always dead");
SAY(dice_cannot_show, "{0} cannot show {1}");
SAY(dice_could_not_plant, "found no way to include the words with {0}");
SAY(left_dice, "{0}, so letters are drawn by their frequency");
SAY(could_not_plant, "found no way to include {0} on {1}");
SAY(too_few_boards, "found too few different boards that meet the conditions");
SAY(only_so_many_boards, "found only {0 different board} for these conditions");
SAY(found_no_board, "found no board with {0+ and }");
SAY(nearest, "{0} (the nearest had {1})");
SAY(at_least, "at least {0}");
SAY(at_most, "at most {0}");
SAY(between, "{0} to {1}");
SAY(words, "{0 word}");
SAY(points, "{0 point}");
SAY(longest_word, "a longest word of {0} letters");
SAY(no_avoided_word, "none of the words to avoid");
SAY(no_rude_word, "no rude word");
SAY(each_word_once, "each word just once");
SAY(found_twice, R"("{0}" twice)");
SAY(no_dead_tiles, "no dead tiles");
SAY(a_rude_word, "a rude word");
SAY(all_included_words, "all the words to include at once");
SAY(with_other_words, R"("{0}" with the other words)");
SAY(a_board, "a {0} board");
SAY(template_tiles, "the template's {0 tile}");
SAY(board_of_dice, "{0} of {1}");
SAY(named_dice, "the {0} dice");
SAY(these_dice, "these dice");

// Covers
SAY(not_associations, "expected the associations of words, in version {0} of their format");
SAY(not_a_known_word, R"(expected a word or a phrase of 1 to 255 letters, but found "{0}")");
SAY(too_large_to_cover, "a {0} board is too large to cover; the limit is {1} tiles");
SAY(too_many_to_cover, "the words need {0} tiles, and the limit of a cover is {1}");
SAY(too_many_known, "there are more words than the limit of {0}");
SAY(too_many_paths,
    "the words have more paths on this board than the limit of a million; try fewer wildcards, or "
    "a smaller list");
SAY(clue_is_english, "a clue can be used only with English words");
SAY(clue_says_nothing, R"(the clue "{0}" has no word that tells of a theme, so it was not used)");
SAY(no_cover, "no cover: no words use every tile exactly once");
SAY(no_cover_of, "no cover: no set of {0 word} uses every tile exactly once");
SAY(with_known_words, "{0}, if the known words are among them");
SAY(known_word_absent, R"(no cover: the known word "{0}" has no route on the board)");
SAY(tile_in_no_word, "no cover: no word uses the tile at {0},{1}");
SAY(unlikely_cover,
    "even the likeliest cover has unlikely words; check the letters, the number of words and any "
    "known ones");
SAY(cover_has_reversal, R"("{0}" is "{1}" backwards, so the two could always change places)");
SAY(nothing_to_hint, "there is nothing to hint at: the known words cover the board");
SAY(cover_stopped, "timeout; there may be a likelier cover");
SAY(no_cover_yet, "timeout before any cover was found");
SAY(cover_alone, "`cover` fills the board, so it cannot go with `include`, `spread` or `dice`");
SAY(cover_needs_blanks, "with `cover`, a template can have only ? and holes");
SAY(cover_repeats_word, R"("{0}" is given twice; each word of a cover must differ)");
SAY(cover_word_too_short, R"("{0}" is too short: a word needs {1 letter})");
SAY(spangram_too_short, R"("{0}" is too short to touch two opposite sides of {1})");
SAY(letters_too_many, "the words have {0 letter}, which is {1} too many for {2}; {3}");
SAY(letters_too_few, "the words have {0 letter}, which is {1} too few for {2}; {3}");
SAY(sizes_that_fit, "they would fill {0+ or }");
SAY(sizes_nearly_fit,
    "they would fill {0+ or }; with {1} more they would fill {2}, and with {3} fewer {4}");
SAY(could_not_lay_out, "found no way to lay out the words on {0} so that they cover it in one way");
SAY(cover_has_plain_q, "with a spangram q is just q, so read the board with `rules strands`");
SAY(lacks_associations,
    "the words are ranked by their grades alone, which is less often right: {0}");
SAY(cover_lacks_spangram, "there is no `spangram`, so the board is no puzzle under these rules");

// Sheets
SAY(sheet_too_large, "a {0} board is too large to print; the limit is {1}");
SAY(too_many_sheets, "{0} puzzles are too many for one file; the limit is {1}");

// Proofs
SAY(too_many_cells,
    "too many cells to prove: {0} has {1}, and the limit is {2}, of which {3} may be free");
SAY(too_many_free_cells, "too many cells to prove: {0} are free, and the limit is {1}");
SAY(too_many_letters, "a proof takes a list of at most {0} different letters");
SAY(too_many_faces, "a proof takes at most 256 different tiles");
SAY(proof_with_bonuses,
    "a proof cannot bound bonuses or a tile's own value; optimize can search with them");
SAY(proof_with_values,
    "a proof cannot bound letter values or bonuses; it takes points by length, or the goal of most "
    "words");
SAY(proof_of_straight, "a proof cannot take `straight`; optimize can search with it");
SAY(proof_without_words, "a proof needs a list with some word in it");
SAY(proof_without_memory, "a proof needs at least 1 megabyte");
SAY(too_many_ties,
    "over a million boards tie at {0}, which is the limit; ask for a higher one, or fix more "
    "cells");
SAY(too_many_reach,
    "over a million boards reach the threshold, which is the limit; ask for a higher one, or fix "
    "more cells");
SAY(no_such_part, "this proof has no part {0}");
SAY(no_such_shard, "there is no shard {0} of {1}");
SAY(damaged_record, "a record is damaged, or is of a different proof");
SAY(skipped_records, "passed over {0 cut or damaged record}; that work counts as not done");
SAY(cannot_make_folder, "cannot be made a folder: {0}");
SAY(other_partition,
    "this is the state of a different proof: its template or partition differs; use another "
    "folder");
SAY(other_proof,
    "this is the state of a different proof: its job.txt has ({0}), and this one ({1}); use "
    "another folder");

// Requests
SAY(request_not_json, "the request is not valid JSON: it goes wrong at byte {0}");
SAY(no_such_option, "there is no such option");
SAY(wrong_type, "expected {0}, but found {1}");
SAY(one_value, "one value");
SAY(some_text, "text");
SAY(some_literal, "a number or a flag");
SAY(some_list, "a list");
SAY(some_map, "names with values");
SAY(some_board, "a board");
SAY(some_cell, "a row and a column");
SAY(some_planted_word, "a word and its path");
SAY(some_data, "text, a number, a path, a list or a mapping");
SAY(empty_value, "the value is empty");
SAY(not_in_range, R"(expected a whole number from {0} to {1}, but found "{2}")");
SAY(not_a_choice, R"(expected one of {0}, but found "{1}")");
SAY(not_seconds, R"(expected a positive number of seconds, but found "{0}")");
SAY(not_a_cell, R"(expected ROW,COL, such as 1,3, but found "{0}")");
SAY(not_a_shard, R"(expected K/N, such as 3/100, but found "{0}")");
SAY(not_a_player, R"(expected a player as FILE or NAME=FILE, but found "{0}")");
SAY(not_an_edition, "no such edition or language among the built-in lists: {0}");
SAY(bad_rule, "{0}: {1}");
SAY(no_disk, "cannot be opened by its name; give its bytes, or a File");
SAY(frequency_is_no_dice, R"(expected a set of dice, but "frequency" has none)");
SAY(no_data_file,
    "the file {0} was not found in share/boggle; install the whole package, or set BOGGLE_DATA to "
    "the folder that has it");
SAY(needs_import, "is not at hand; import {0} before you create the solver");
SAY(define_needs_words, "expected some words to define");
SAY(definitions_are_english,
    "there are definitions only for English; try https://{0}.wiktionary.org");
SAY(pack_needs_output, "say where to write the pack, with `output:FILE`");
SAY(output_is_no_pack,
    "the file is no pack, so it was not replaced; remove it, or write to another file");
SAY(needs_solver, "this command needs a solver");
SAY(needs_file, "expected a file, but found none");
SAY(needs_board, "expected a board such as pers/latg/sine/ters, or `file:FILE`");
SAY(board_and_file, "give either a board or `file`, not both");
SAY(score_needs_one_input, "give just one of a board, a list of boards and a file");
SAY(stats_needs_one_input, "give either some boards, or `count:N` to roll some");
SAY(dice_need_count, "`dice` and `seed` are for rolls; say how many with `count`");
SAY(check_needs_one_claim, "check needs one of `word:WORD`, `path:ROW,COL ...` and `player:FILE`");
SAY(no_players, "a game needs at least one player");
SAY(same_name, R"(two players are called "{0}")");
SAY(same_file_name, R"(two players are called "{0}"; name them as in NAME=FILE)");
SAY(answers_need_jsonl, "`tiles`, `all-paths`, `through`, `top` and `sort` need `format jsonl`");
SAY(bank_or_clues, "give either `word-bank` or `clues`, not both");
SAY(proof_needs_shape, "a proof needs `size` or `template`");
SAY(shard_needs_state, "`shard` needs `state`, to record its work in");
SAY(values_are_english,
    "the letter values of {0} are those of English; give your language's with `values`");
SAY(no_tile_values, "there are no Scrabble values for the language {0}; give your own");
SAY(points_with_values,
    "`points` goes by length, but these rules have letter values; leave it out, or change them "
    "with `values`");

// What a command assumed
SAY(drew_seed, "using `seed {0}`");
SAY(using_edition, "using `dict builtin:{0}`");
SAY(using_tile_values, "the letter values of {0} are those of English, so using `values scrabble`");
SAY(packed, "packed {0 word} into {1 byte}");
SAY(vocabulary_unused,
    "`vocabulary` has no effect, since these words have no vocabularies; add `dict builtin` to "
    "use that list's, or give your own common words with `common`");
SAY(clean_is_english,
    "without a pack, `clean` knows only the rude words of English; give others with `exclude`");
SAY(builtin_is_english, "the built-in list is English; give one in your language with `dict`");
SAY(worthless_letters,
    "these letters have no value, so they count 0: {0+ }; give them one with `values`");
SAY(unlisted_word, R"("{0}" is not in the word list, so it will not score)");
SAY(unlisted_words, "not in the word list, so planted without scoring: {0}");
SAY(planted_rude_word, R"("{0}" is a rude word; it is planted, and will not score)");
SAY(planted_rare_word, R"("{0}" is outside the chosen vocabulary, so it will not score)");
SAY(undefined_words, "there is no definition for {0}, so the clue is the first letter");
SAY(hidden_within, R"("{0}" is part of "{1}", so it is hidden within that word)");
SAY(and_more, "and more");

// The remedy for each kind of Problem
SAY(give_rows_or_size, "put / between the rows, or give `size:ROWSxCOLUMNS`");
SAY(give_size, "give `size:ROWSxCOLUMNS`");
SAY(give_values, "for bonuses, use `rules ruzzle` or `rules wordament`, or give `values`");
SAY(give_plain_q, "if the tile is just Q, give `plain-q`");
SAY(use_a_stream, "for a board on each line, use solve --format jsonl, or score");
SAY(use_solve, "for one board, use solve");

// Pictures
SAY(picture_is_no_text,
    "expected text, but found a picture; only a board can be read from one, by scan, solve, check "
    "or cover");
SAY(empty_picture, "expected a picture, but the file is empty; copy or save it again");
SAY(not_a_picture,
    "expected a picture, but this is no PNG or JPEG file; take a screenshot or a photo of the "
    "board");
SAY(other_picture_format,
    "the format {0} cannot be read; save it as an ordinary JPEG or PNG, or take a screenshot of "
    "it");
SAY(picture_cut_off, "the {0} file is cut off; copy or save it again");
SAY(picture_damaged, "the {0} file is damaged ({1}); copy or save it again");
SAY(too_many_pixels,
    "the picture has {0}x{1} pixels, which is over the limit of {2} million; crop it or scale it "
    "down");
SAY(picture_file_too_large,
    "the file is over the limit of {0} MB for a picture; crop it or scale it down");
SAY(unscannable_size, "a board in a picture has from 2 to {0} rows and columns, but `size` is {1}");
SAY(not_corners, R"(expected four corners, each as X,Y in pixels, but found "{0}")");
SAY(corner_outside, "corner {0} lies outside the picture, which is {1} pixels wide and {2} high");
SAY(corners_make_no_shape,
    "the corners lie too close together or in a line; give the four outer corners of the grid");
SAY(no_board_seen, "no board was seen; if there is one, give its `corners` and `size`");
SAY(no_board_of_size,
    "no board of {0} was seen; check `size`, which is rows by columns, or give its `corners`");
SAY(no_board_in_corners,
    "no board was seen within the corners; they are the outer corners of the grid, and `size` may "
    "help");
SAY(doubtful_tiles, "{0 tile is|tiles are} doubtful, so compare with the picture: {1}");
SAY(hole_at, "a hole in row {0} column {1}");
SAY(needs_picture, "expected a picture, as in boggle scan photo.jpg");
SAY(corners_without_picture, "`corners` applies only to a picture, which `file` names");
SAY(tile_at, "{0} in row {1} column {2}");
SAY(bonuses_left_out,
    "the bonuses are left out, since they count only under rules with values, such as `rules "
    "ruzzle`");

// Why a result is not all that was asked for
SAY(timeout, "timeout");
SAY(timed_out, "timeout; {0}");
SAY(undecided, "timeout with {0} undecided: {1+ }");
SAY(many_undecided, "timeout with {0} undecided: {1+ } and more");
SAY(score_undecided, "timeout with {0} undecided");
SAY(rest_undecided, "timeout; this board and any after it are undecided");
SAY(figures_incomplete, "timeout; the figures are of the {0 finished board}");
SAY(picture_timeout, "timeout before the board in the picture was read");
SAY(text_cut_short, "timeout; the text is cut short");
SAY(sheets_lack_answers, "timeout; only {0} have their answers");
SAY(made_some, "{0}; made {1}");
SAY(made_some_of, "{0}; made {1} of {2}");
SAY(lacks_answers, "{0}, but not all their answers");
SAY(no_board_scored, "stopped before any board was scored");
SAY(best_found, "best found: {0}");
SAY(missed_target, "{0}, short of the target of {1}");
SAY(sample_stopped, "stopped before the sample was finished; it lacks the slowest parts");
SAY(proof_stopped, "stopped with {0}% proved, so the list is not complete");
SAY(proof_can_go_on, "{0}; the same command goes on from here");

// The front ends' own
SAY(out_of_memory, "out of memory");
SAY(cancelled, "cancelled");
SAY(file_too_large, "over the limit of {0} MB");
SAY(state_needs_disk, "`state` needs a disk, which a browser lacks; leave it out, or use Node");
SAY(null_argument, R"("{0}" is NULL)");
SAY(not_a_command,
    R"(expected a command, but found "{0}"; try boggle solve BOARD, or see boggle --help)");
SAY(bad_usage, "{0}; see boggle {1} --help");
SAY(broken_argument, "an argument is not valid Unicode");
SAY(input_taken, "can serve as only one of the files");
SAY(input_timeout, "timeout while waiting for more input");
SAY(loading_timeout, "timeout while the files were being opened or loaded");
SAY(results_unwritten, "cannot write the results: {0}");
SAY(board_or_file,
    "\"{0}\" could be a board, or a file; give `file {1}` for the file, or put / between the "
    "board's rows");
SAY(took_tiles_as_rows,
    "{0} tiles make no square, so each is taken as a row; `size` gives another shape");
SAY(proof_progress, "{0}% proved");
SAY(proof_time_left, "{0}% proved, about {1} left");
SAY(proof_could_go_on, "{0}; with `state:DIR`, a stopped proof can go on");
SAY(shard_done, "shard {0}/{1} is done");
SAY(proved, "proved: {0 board}, in {1} core-seconds");

#undef SAY
#undef HINT

}  // namespace boggle::detail::say
