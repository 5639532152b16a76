/* The C interface, from C99. Under AddressSanitizer, a leak fails it too. */

#include <boggle/boggle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures = 0;

static void check(int holds, const char* claim, int line) {
  if (holds) return;
  printf("line %d: not so that %s; the message is \"%s\"\n", line, claim, boggle_message());
  ++failures;
}
#define CHECK(claim) check(claim, #claim, __LINE__)

static int same(const char* text, const char* expected) {
  return text != NULL && strcmp(text, expected) == 0;
}

static boggle_options* option(const char* name, const char* value) {
  boggle_options* options = NULL;
  CHECK(boggle_options_new(&options) == BOGGLE_OK);
  CHECK(boggle_options_set(options, name, value) == BOGGLE_OK);
  return options;
}

static void solves(const boggle_solver* solver) {
  boggle_result* result = NULL;
  boggle_cell cells[3] = {{9, 9}, {9, 9}, {9, 9}};
  CHECK(boggle_solve(solver, "qi/te", NULL, &result) == BOGGLE_OK);
  CHECK(boggle_result_count(result) == 4 && boggle_result_points(result) == 6);
  CHECK(same(boggle_item_text(result, 0), "quiet") && boggle_item_points(result, 0) == 2);
  CHECK(boggle_item_path(result, 0, cells, 2) == 4);
  CHECK(cells[1].row == 0 && cells[1].column == 1 && cells[2].row == 9);
  CHECK(boggle_item_text(result, 4) == NULL && boggle_item_path(result, 4, cells, 3) == 0);
  CHECK(strstr(boggle_result_json(result), "\"word_count\":4") != NULL);
  boggle_result_free(result);
}

static void scores(const boggle_solver* solver) {
  const char* const boards[] = {"qi/te", "jj/jj", "abc/de"};
  boggle_totals totals[3];
  CHECK(boggle_score(solver, "qi/te", NULL, totals) == BOGGLE_OK && totals[0].points == 6);
  CHECK(boggle_score_many(solver, boards, 2, NULL, totals) == BOGGLE_OK);
  CHECK(totals[0].words == 4 && totals[1].words == 0);
  CHECK(boggle_score_many(solver, boards, 3, NULL, totals) == BOGGLE_BAD_INPUT);
  CHECK(strncmp(boggle_message(), "boards[2]", 9) == 0);
  CHECK(boggle_score_many(solver, NULL, 0, NULL, NULL) == BOGGLE_OK && same(boggle_message(), ""));
}

static void checks(const boggle_solver* solver) {
  const char* const words[] = {"tie", "tit"};
  const boggle_cell path[] = {{1, 0}, {0, 1}, {1, 1}, {INT32_MIN, INT32_MAX}};
  boggle_result* result = NULL;
  int found = 0;
  CHECK(boggle_check_words(solver, "qi/te", words, 2, NULL, &result) == BOGGLE_OK);
  CHECK(same(boggle_item_verdict(result, 1), "reuses-tile") && boggle_result_points(result) == 1);
  boggle_result_free(result);
  CHECK(boggle_check_path(solver, "qi/te", path, 3, NULL, &result) == BOGGLE_OK);
  CHECK(same(boggle_item_text(result, 0), "tie") && same(boggle_item_verdict(result, 0), "ok"));
  boggle_result_free(result);
  CHECK(boggle_check_path(solver, "qi/te", path, 4, NULL, &result) == BOGGLE_OK);
  CHECK(same(boggle_item_verdict(result, 0), "not-a-path"));
  boggle_result_free(result);
  CHECK(boggle_has_prefix(solver, "QUIE", &found) == BOGGLE_OK && found == 1);
  CHECK(boggle_has_word(solver, "quie", &found) == BOGGLE_OK && found == 0);
}

static void generates(const boggle_solver* solver) {
  boggle_options* options = option("count", "3");
  boggle_result* result = NULL;
  CHECK(boggle_generate(solver, options, &result) == BOGGLE_OK && boggle_result_count(result) == 3);
  CHECK(strncmp(boggle_notices(), "using seed=", 11) == 0);
  boggle_result_free(result);
  boggle_options_set(options, "min-words", "100000");
  boggle_options_set(options, "timeout", "0.05");
  CHECK(boggle_generate(solver, options, &result) == BOGGLE_INCOMPLETE);
  CHECK(result != NULL && strstr(boggle_message(), "made 0 of 3") != NULL);
  boggle_result_free(result);
  boggle_options_free(options);
}

static void refuses(const boggle_solver* solver) {
  boggle_options* options = option("dict", "no such file");
  boggle_solver* other = NULL;
  boggle_result* result = NULL;
  char long_name[20001] = "";
  CHECK(boggle_solver_new(options, &other) == BOGGLE_BAD_INPUT && other == NULL);
  CHECK(strstr(boggle_message(), "no such file: cannot be opened") != NULL);
  CHECK(boggle_solve(solver, "ab/cd", options, &result) == BOGGLE_BAD_INPUT && result == NULL);
  CHECK(same(boggle_message(), "dict: there is no such option"));
  boggle_options_free(options);
  CHECK(boggle_solve(solver, "abc", NULL, &result) == BOGGLE_BAD_INPUT);
  CHECK(same(boggle_error_kind(), "tiles-make-no-square"));
  CHECK(boggle_solve(solver, "a\xff/cd", NULL, &result) == BOGGLE_BAD_INPUT);
  CHECK(boggle_solve(solver, NULL, NULL, &result) == BOGGLE_BAD_CALL);
  CHECK(same(boggle_message(), "\"board\" is NULL"));
  CHECK(boggle_solve(NULL, "ab/cd", NULL, &result) == BOGGLE_BAD_CALL);
  CHECK(boggle_solve(solver, "ab/cd", NULL, NULL) == BOGGLE_BAD_CALL);
  CHECK(boggle_result_json(NULL) == NULL && boggle_result_count(NULL) == 0);

  for (size_t i = 0; i + 1 < sizeof long_name; ++i) long_name[i] = "\xc3\xa9"[i % 2];
  options = option(long_name, "1");
  CHECK(boggle_solver_new(options, &other) == BOGGLE_BAD_INPUT);
  CHECK(same(boggle_message() + strlen(boggle_message()) - 5, "\xc3\xa9..."));
  boggle_options_free(options);
}

static boggle_status status_of(const boggle_solver* solver, const char* name, const char* request) {
  boggle_result* result = NULL;
  const boggle_status status = boggle_call(solver, name, request, &result);
  CHECK((result != NULL) == (status == BOGGLE_OK || status == BOGGLE_INCOMPLETE));
  boggle_result_free(result);
  return status;
}

static void calls_by_name(const boggle_solver* solver) {
  char deep[100001] = "";
  memset(deep, '[', sizeof deep - 1);
  CHECK(status_of(NULL, "choices", NULL) == BOGGLE_OK && same(boggle_message_code(), ""));
  CHECK(status_of(solver, "check", "{\"board\": \"ab/cd\", \"word\": \"zzz\"}") == BOGGLE_OK);
  CHECK(status_of(solver, "stats", "{\"count\": 1000000000000, \"timeout\": 0.01}") ==
        BOGGLE_INCOMPLETE);
  CHECK(same(boggle_message_code(), "figures-incomplete"));
  CHECK(status_of(solver, NULL, NULL) == BOGGLE_BAD_CALL);
  CHECK(status_of(solver, "frob", NULL) == BOGGLE_BAD_INPUT && strstr(boggle_message(), "solve"));
  CHECK(status_of(NULL, "solve", "{\"board\": \"ab/cd\"}") == BOGGLE_BAD_INPUT);
  CHECK(same(boggle_message_code(), "needs-solver"));
  CHECK(status_of(solver, "solve", "{\"board\": ") == BOGGLE_BAD_INPUT);
  CHECK(same(boggle_message_code(), "request-not-json"));
  CHECK(status_of(solver, "solve", deep) == BOGGLE_BAD_INPUT);
  CHECK(status_of(solver, "solve", "{\"board\": \"ab/cd\", \"top\": []}") == BOGGLE_BAD_INPUT);
  CHECK(same(boggle_message(), "top: expected one value, but found a list"));
}

static void outlives_its_makers(void) {
  const char* const words[] = {"oath", "hat"};
  boggle_options* options = option("min-length", "4");
  boggle_solver* first = NULL;
  boggle_solver* second = NULL;
  boggle_result* result = NULL;
  CHECK(boggle_options_add_words(options, words, 2) == BOGGLE_OK);
  CHECK(boggle_solver_new(options, &first) == BOGGLE_OK);
  boggle_options_free(options);
  CHECK(boggle_solver_with_rules(first, NULL, &second) == BOGGLE_OK);
  boggle_solver_free(first);
  CHECK(boggle_solve(second, "oa/ht", NULL, &result) == BOGGLE_OK);
  boggle_solver_free(second);
  CHECK(strstr(boggle_result_json(result), "\"hat\"") != NULL);
  boggle_result_free(result);
}

static void takes_the_last_value_of_an_option(void) {
  boggle_options* options = option("wrap", "1");
  boggle_solver* solver = NULL;
  boggle_totals totals;
  CHECK(boggle_options_set(options, "wrap", "0") == BOGGLE_OK);
  CHECK(boggle_solver_new(options, &solver) == BOGGLE_OK);
  CHECK(boggle_score(solver, "teaq/sxxi/rxxt", NULL, &totals) == BOGGLE_OK && totals.points == 14);
  boggle_solver_free(solver);
  boggle_options_free(options);
}

int main(void) {
  boggle_solver* solver = NULL;
  CHECK(boggle_solver_new(NULL, &solver) == BOGGLE_OK);
  solves(solver);
  scores(solver);
  checks(solver);
  generates(solver);
  refuses(solver);
  calls_by_name(solver);
  boggle_solver_free(solver);
  outlives_its_makers();
  takes_the_last_value_of_an_option();
  return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
