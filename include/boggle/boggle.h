/* The engine for C99, and for any language that can call C. docs/c.md is the guide.
 *
 * Text is UTF-8. What a call makes is the caller's, to be given to its `_free` function, which also
 * takes NULL. After a failure, nothing was made. Several threads may use one solver at once.
 * Any `options` may be NULL. */
#ifndef BOGGLE_BOGGLE_H
#define BOGGLE_BOGGLE_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size) */
#include <stddef.h>
#include <stdint.h>

#ifndef BOGGLE_API
#ifdef _WIN32
#define BOGGLE_API __declspec(dllimport)
#else
#define BOGGLE_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum boggle_status {
  BOGGLE_OK = 0,
  BOGGLE_BAD_INPUT = 1,
  BOGGLE_INCOMPLETE = 2, /* A timeout, or an order not met. The result is set, as far as it got. */
  BOGGLE_BAD_CALL = 3,   /* A pointer is NULL that may not be. */
  BOGGLE_NO_MEMORY = 4,
  BOGGLE_FAILED = 5
} boggle_status;

typedef struct boggle_options boggle_options;
typedef struct boggle_solver boggle_solver;
typedef struct boggle_result boggle_result;

/* Counted from 0. */
typedef struct boggle_cell {
  int32_t row;
  int32_t column;
} boggle_cell;

typedef struct boggle_totals {
  int64_t points;
  int64_t words;
} boggle_totals;

BOGGLE_API const char* boggle_version(void);
/* The search code in use, such as "avx2". */
BOGGLE_API const char* boggle_vector_path(void);

/* These tell of this thread's last call that returned a status, and last until its next. */

/* The place and the cause of the failure, or "". */
BOGGLE_API const char* boggle_message(void);
/* What the message says, for a program to tell it from others: such as "ragged-row", or "". */
BOGGLE_API const char* boggle_message_code(void);
/* A name for bad input that has a known remedy, such as "tiles-make-no-square", or "other". */
BOGGLE_API const char* boggle_error_kind(void);
/* A line for each piece of input that was skipped or reinterpreted, and for a seed that was drawn.
 */
BOGGLE_API const char* boggle_notices(void);

/* Options are the program's, without the dashes. The call that uses them checks them. */

BOGGLE_API boggle_status boggle_options_new(boggle_options** options);
BOGGLE_API void boggle_options_free(boggle_options* options);
/* Such as "min-length" and "4". A flag's value is "1". Repeat it where the program would. */
BOGGLE_API boggle_status boggle_options_set(boggle_options* options, const char* name,
                                            const char* value);
/* From now on, an option that names this file gets a copy of these bytes, and not what is on disk.
 */
BOGGLE_API boggle_status boggle_options_add_file(boggle_options* options, const char* file,
                                                 const void* bytes, size_t size);
/* For a new solver: words in place of the built-in list. They are taken as they are, names too. */
BOGGLE_API boggle_status boggle_options_add_words(boggle_options* options, const char* const* words,
                                                  size_t count);
/* JSON: for each option that has a list of values, that list. */
BOGGLE_API boggle_status boggle_choices(boggle_result** result);

/* Takes the options for words and rules. */
BOGGLE_API boggle_status boggle_solver_new(const boggle_options* options, boggle_solver** solver);
/* Shares the words of `other`, and takes the options for rules. Either may be freed first. */
BOGGLE_API boggle_status boggle_solver_with_rules(const boggle_solver* other,
                                                  const boggle_options* options,
                                                  boggle_solver** solver);
BOGGLE_API void boggle_solver_free(boggle_solver* solver);
/* JSON: word_count, language, min_length, has_values, plain_q and rules. */
BOGGLE_API boggle_status boggle_describe(const boggle_solver* solver, boggle_result** result);

/* These set `found` to 1 or 0. */
BOGGLE_API boggle_status boggle_has_word(const boggle_solver* solver, const char* word, int* found);
BOGGLE_API boggle_status boggle_has_prefix(const boggle_solver* solver, const char* prefix,
                                           int* found);

/* Runs any command, such as "stats". The request is a JSON object with the command's options, or
 * NULL for none. Read the result with boggle_result_json: it has no items. The solver may be NULL
 * for a command that needs no words. */
BOGGLE_API boggle_status boggle_call(const boggle_solver* solver, const char* name,
                                     const char* request_json, boggle_result** result);

/* All below take the options "size", "timeout" and "threads", which is 1 by default. */

/* JSON: the board's text in one line, and its tiles. */
BOGGLE_API boggle_status boggle_read_board(const boggle_solver* solver, const char* board,
                                           const boggle_options* options, boggle_result** result);
/* An item for each word. Takes the options of `solve`. */
BOGGLE_API boggle_status boggle_solve(const boggle_solver* solver, const char* board,
                                      const boggle_options* options, boggle_result** result);
BOGGLE_API boggle_status boggle_score(const boggle_solver* solver, const char* board,
                                      const boggle_options* options, boggle_totals* totals);
/* Fills `count` totals. After a timeout, those that were not reached are -1. */
BOGGLE_API boggle_status boggle_score_many(const boggle_solver* solver, const char* const* boards,
                                           size_t count, const boggle_options* options,
                                           boggle_totals* totals);
/* An item for each word, with its verdict. */
BOGGLE_API boggle_status boggle_check_words(const boggle_solver* solver, const char* board,
                                            const char* const* words, size_t count,
                                            const boggle_options* options, boggle_result** result);
/* One item: the word that the path spells, with its verdict. */
BOGGLE_API boggle_status boggle_check_path(const boggle_solver* solver, const char* board,
                                           const boggle_cell* path, size_t length,
                                           const boggle_options* options, boggle_result** result);
/* Settles a game. Each player has a name, and a text with their words. An item for each player. */
BOGGLE_API boggle_status boggle_judge(const boggle_solver* solver, const char* board,
                                      const char* const* names, const char* const* words,
                                      size_t players, const boggle_options* options,
                                      boggle_result** result);
/* An item for each board. Takes the options of `generate`. */
BOGGLE_API boggle_status boggle_generate(const boggle_solver* solver, const boggle_options* options,
                                         boggle_result** result);
/* The same boards as one item, whose text is an HTML page to print. Takes "title" too. */
BOGGLE_API boggle_status boggle_sheets(const boggle_solver* solver, const boggle_options* options,
                                       boggle_result** result);

/* What these return lasts as long as the result. An item that is not there gives NULL or 0. */

BOGGLE_API void boggle_result_free(boggle_result* result);
/* The whole result, in the form of docs/formats.md. NULL if memory runs out. */
BOGGLE_API const char* boggle_result_json(const boggle_result* result);
/* Of a solution, or of all the words that were checked. */
BOGGLE_API int64_t boggle_result_points(const boggle_result* result);
BOGGLE_API size_t boggle_result_count(const boggle_result* result);
BOGGLE_API const char* boggle_item_text(const boggle_result* result, size_t item);
BOGGLE_API int64_t boggle_item_points(const boggle_result* result, size_t item);
/* "ok", "too-short" and so on. */
BOGGLE_API const char* boggle_item_verdict(const boggle_result* result, size_t item);
/* Returns the number of cells, and writes as many of them as there is room for. */
BOGGLE_API size_t boggle_item_path(const boggle_result* result, size_t item, boggle_cell* cells,
                                   size_t room);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
