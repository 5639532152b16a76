/* A program written against release 29874e9. It calls every function of boggle.h, and prints
 * api.c.out. Its argument is 3efca51's words.txt. */

#include <boggle/boggle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Just enough of JSON to find a value, whatever the keys around it and their order. */

static const char* past_space(const char* json) { return json + strspn(json, " \n,:"); }

static const char* past_value(const char* json) {
  if (*json == '"') {
    for (++json; *json != '"'; ++json) json += *json == '\\';
    return json + 1;
  }
  if (*json != '[' && *json != '{') return json + strcspn(json, ",]} \n");
  for (json = past_space(json + 1); *json != ']' && *json != '}';)
    json = past_space(past_value(json));
  return json + 1;
}

/* A place is keys and indices, such as "words.0.path". It ends at a space. */
static const char* value_at(const char* json, const char* place) {
  const size_t length = strcspn(place, ". ");
  const int is_object = *json == '{';
  if (length == 0) return json;
  if (!is_object && *json != '[') return NULL;
  json = past_space(json + 1);
  for (long index = 0; *json != ']' && *json != '}'; ++index) {
    const int is_it = is_object ? strncmp(json + 1, place, length) == 0 && json[length + 1] == '"'
                                : index == strtol(place, NULL, 10);
    if (is_object) json = past_space(past_value(json));
    if (is_it) return value_at(json, place + length + (place[length] == '.'));
    json = past_space(past_value(json));
  }
  return NULL;
}

static void show_json(const boggle_result* result, const char* places) {
  for (; *places != 0; places += strspn(places, " ")) {
    const int length = (int)strcspn(places, " ");
    const char* value = value_at(boggle_result_json(result), places);
    printf("  %.*s = %s", length, places, value == NULL ? "none" : "");
    for (const char* end = value == NULL ? NULL : past_value(value); value != end; ++value) {
      if (*value != ' ' && *value != '\n') putchar(*value);
    }
    putchar('\n');
    places += length;
  }
}

static void show_status(const char* label, boggle_status status) {
  /* Later releases may have a kind for what was "other". */
  const char* kind = boggle_error_kind();
  const int is_known = status == BOGGLE_OK || strstr(kind, "-make-no-square") != NULL ||
                       strcmp(kind, "needs-values") == 0;
  printf("%s: status %d, kind %s, message %d\n", label, (int)status, is_known ? kind : "-",
         *boggle_message() != 0);
}

/* Paths are shown only where there is just one, or one best. */
static void show_items(const boggle_result* result) {
  printf("  %d points\n", (int)boggle_result_points(result));
  for (size_t item = 0; item < boggle_result_count(result); ++item) {
    boggle_cell cells[16];
    const size_t length = boggle_item_path(result, item, cells, 16);
    const char* verdict = boggle_item_verdict(result, item);
    printf("  %s %d %s", boggle_item_text(result, item), (int)boggle_item_points(result, item),
           verdict == NULL ? "NULL" : verdict);
    for (size_t i = 0; i < length; ++i) printf(" %d,%d", (int)cells[i].row, (int)cells[i].column);
    putchar('\n');
  }
}

/* Shows a call's result, and frees it. */
static void show(const char* label, boggle_status status, boggle_result** result,
                 const char* places) {
  show_status(label, status);
  if (*result == NULL) return;
  show_items(*result);
  show_json(*result, places);
  boggle_result_free(*result);
  *result = NULL;
}

/* From text such as "top=2 tiles=1". They last until the next call, and NULL only frees them. */
static boggle_options* with(const char* text) {
  static boggle_options* options = NULL;
  char name[32];
  char value[64];
  boggle_options_free(options);
  options = NULL;
  if (text == NULL) return NULL;
  if (boggle_options_new(&options) != BOGGLE_OK) exit(EXIT_FAILURE);
  for (int used = 0; sscanf(text, " %31[^=]=%63s%n", name, value, &used) == 2; text += used) {
    if (boggle_options_set(options, name, value) != BOGGLE_OK) exit(EXIT_FAILURE);
  }
  return options;
}

static boggle_options* with_file(boggle_options* options, const char* name, const char* text) {
  if (boggle_options_add_file(options, name, text, strlen(text)) != BOGGLE_OK) exit(EXIT_FAILURE);
  return options;
}

static void show_solver(const char* label, boggle_status status, boggle_solver** solver,
                        const char* board) {
  boggle_result* result = NULL;
  boggle_totals totals = {.points = -2, .words = -2};
  show_status(label, status);
  if (*solver == NULL) return;
  if (boggle_describe(*solver, &result) == BOGGLE_OK)
    show_json(result, "word_count language min_length has_values plain_q");
  boggle_score(*solver, board, NULL, &totals);
  printf("  %s scores %d, with %d words\n", board, (int)totals.points, (int)totals.words);
  boggle_result_free(result);
  boggle_solver_free(*solver);
  *solver = NULL;
}

static void about(void) {
  const char* const choices[][2] = {{"rules", "\"squaredle\""},
                                    {"language", "\"uk\""},
                                    {"vocabulary", "\"standard\""},
                                    {"dice", "\"super-big\""}};
  boggle_result* result = NULL;
  printf("statuses: %d %d %d %d %d %d\n", BOGGLE_OK, BOGGLE_BAD_INPUT, BOGGLE_INCOMPLETE,
         BOGGLE_BAD_CALL, BOGGLE_NO_MEMORY, BOGGLE_FAILED);
  printf("sizes: %d %d\n", (int)sizeof(boggle_cell), (int)sizeof(boggle_totals));
  printf("version: %d %d\n", *boggle_version() != 0, *boggle_vector_path() != 0);
  show_status("choices", boggle_choices(&result));
  for (size_t i = 0; i < 4; ++i) {
    const char* list = value_at(boggle_result_json(result), choices[i][0]);
    const char* found = list == NULL ? NULL : strstr(list, choices[i][1]);
    printf("  %s has %s: %d\n", choices[i][0], choices[i][1], found && found < past_value(list));
  }
  boggle_result_free(result);
}

static void solvers(const boggle_solver* list) {
  const char* const words[] = {"Côte", "cote", "écot"};
  boggle_solver* solver = NULL;
  boggle_options* options = NULL;
  boggle_status status = boggle_solver_new(NULL, &solver);
  printf("by default: status %d, a solver %d\n", (int)status, solver != NULL);
  boggle_solver_free(solver);

  status = boggle_solver_new(with("dict=builtin:2 vocabulary=common clean=1 rules=big"), &solver);
  show_solver("built in", status, &solver, "pers/latg/sine/ters");
  options = with("dict=one dict=two exclude=out common=easy vocabulary=common keep-names=1");
  with_file(with_file(options, "one", "Cat\nact\nscat\n"), "two", "cast\ncats\n");
  with_file(with_file(options, "out", "cast\n"), "easy", "cat\ncast\ncats\n");
  show_solver("files", boggle_solver_new(options, &solver), &solver, "ca/ts");
  options = with("language=fr min-length=4 points=7");
  show_status("words", boggle_options_add_words(options, words, 3));
  show_solver("own words", boggle_solver_new(options, &solver), &solver, "co/et");

  status = boggle_solver_with_rules(list, with("rules=ruzzle values=a=9"), &solver);
  show_solver("values", status, &solver, "c[a:dw]/ts");
  status = boggle_solver_with_rules(list, with("wrap=1 no-diagonals=1 plain-q=1"), &solver);
  show_solver("edges", status, &solver, "uitq/xxex");
  show_solver("no file", boggle_solver_new(with("dict=absent"), &solver), &solver, "");

  status = boggle_solver_new(with_file(with("dict=list"), "list", "cat\nit's\n"), &solver);
  printf("a skipped entry: status %d, notices %d\n", (int)status, *boggle_notices() != 0);
  boggle_solver_free(solver);
}

static void solving(const boggle_solver* solver) {
  const char* const boards[] = {"qi/te", "xx/xx", "abcde"};
  const char* const runs[] = {"catsxx", "seatxx"};
  boggle_totals totals[3];
  boggle_result* result = NULL;
  boggle_cell cells[2] = {{9, 9}, {.row = 9, .column = 9}};
  int found[3] = {9, 9, 9};
  boggle_has_word(solver, "Quiet", found);
  boggle_has_word(solver, "quie", found + 1);
  show_status("has", boggle_has_prefix(solver, "quie", found + 2));
  printf("  %d %d %d, notices %d\n", found[0], found[1], found[2], *boggle_notices() != 0);

  show("board", boggle_read_board(solver, "q[th]?.[a|e]s", with("size=2x3"), &result), &result,
       "text tiles");
  show("solve", boggle_solve(solver, "qi/te", NULL, &result), &result,
       "board points word_count undecided words.0.word words.0.points words.0.length words.0.path");
  show("options",
       boggle_solve(solver, "catsxx",
                    with("size=2x3 sort=length top=1 through=2,1 all-paths=1 max-paths=5 tiles=1 "
                         "threads=2 timeout=90"),
                    &result),
       &result, "word_count starts uses words.0.paths words.0.more_paths words.1");

  boggle_solve(solver, "qi/te", NULL, &result);
  printf("little room: %d", (int)boggle_item_path(result, 0, cells, 1));
  printf(" %d %d\n", (int)cells[0].row, (int)cells[1].row);
  printf("no such item: %d %d %d %d\n", boggle_item_text(result, 4) == NULL,
         (int)boggle_item_points(result, 4), boggle_item_verdict(result, 4) == NULL,
         (int)boggle_item_path(result, 4, cells, 2));
  boggle_result_free(result);

  show_status("score", boggle_score(solver, runs[0], with("size=2x3"), totals));
  printf("  %d %d\n", (int)totals[0].points, (int)totals[0].words);
  show_status("many", boggle_score_many(solver, boards, 2, with("threads=2"), totals));
  printf("  %d %d %d\n", (int)totals[0].points, (int)totals[0].words, (int)totals[1].points);
  show_status("too late",
              boggle_score_many(solver, runs, 2, with("size=2x3 timeout=1e-9"), totals));
  printf("  %d %d\n", (int)totals[1].points, (int)totals[1].words);
  show_status("one is bad", boggle_score_many(solver, boards, 3, NULL, totals));
  printf("  named %d\n", strstr(boggle_message(), "boards[2]") != NULL);
}

static void judging(const boggle_solver* solver) {
  const char* const words[] = {"Tie", "it", "zzz", "cat", "tit", "tie"};
  const char* const names[] = {"North", "South"};
  const char* const sheets[] = {"quiet, tie", "tie\nquit"};
  const boggle_cell path[] = {{1, 0}, {0, 1}, {1, 1}, {1, 0}};
  boggle_result* result = NULL;
  show("words", boggle_check_words(solver, "qi/te", words, 6, NULL, &result), &result,
       "points words.0.word words.0.verdict words.0.points words.0.path words.1.path");
  show("no path", boggle_check_path(solver, "qi/te", path, 4, NULL, &result), &result,
       "words.0.verdict");
  show_status("path", boggle_check_path(solver, "qite", path, 3, with("size=2"), &result));
  show_items(result);
  printf("  a reason: %d\n", value_at(boggle_result_json(result), "words.0.reason") != NULL);
  boggle_result_free(result);
  show("game", boggle_judge(solver, "qi/te", names, sheets, 2, with("top=1"), &result), &result,
       "winners undecided players.1.name players.1.points players.1.words.0.verdict missed.0.word "
       "missed.1");
}

static void making(const boggle_solver* solver) {
  boggle_result* result = NULL;
  boggle_options* options = with(
      "seed=2027-01-01 count=2 dice=original min-words=30 max-words=90 min-points=40 "
      "max-points=150 min-longest=6 include=plan include=net avoid=bad no-dead-tiles=1");
  show("order", boggle_generate(solver, with_file(options, "bad", "tea\n"), &result), &result,
       "0.text 0.tiles 0.planted.0.word 0.planted.1.word 0.planted.0.path.4");
  options = with("seed=1 template=.?\?/??\?/??s dice=frequency repeats=1 spread=week");
  show("spread", boggle_generate(solver, with_file(options, "week", "zebra\nlion\n"), &result),
       &result, "1.planted.0.word");
  options = with_file(with("seed=1 count=3 dice=own"), "own", "ab\n");
  show("unmet", boggle_generate(solver, options, &result), &result, "0.planted");

  show_status("no seed", boggle_generate(solver, NULL, &result));
  printf("  %d board, notices %d\n", (int)boggle_result_count(result),
         strstr(boggle_notices(), "seed") != NULL);
  boggle_result_free(result);

  show_status("sheets", boggle_sheets(solver, with("seed=4 include=planet title=Space"), &result));
  printf("  %d item, %.15s %d %d, in JSON %c\n", (int)boggle_result_count(result),
         boggle_item_text(result, 0), strstr(boggle_item_text(result, 0), "Space") != NULL,
         strstr(boggle_item_text(result, 0), "planet") != NULL, *boggle_result_json(result));
  boggle_result_free(result);
}

static void refusals(const boggle_solver* solver) {
  boggle_result* result = NULL;
  show("ragged", boggle_solve(solver, "abc/de", NULL, &result), &result, "");
  show("no square", boggle_solve(solver, "abcde", NULL, &result), &result, "");
  show("no values", boggle_solve(solver, "c[a:dl]/ts", NULL, &result), &result, "");
  show("no square of dice",
       boggle_generate(solver, with_file(with("seed=1 dice=own"), "own", "ab\ncd\n"), &result),
       &result, "");
  show("no such option", boggle_solve(solver, "ca/ts", with("nothing=1"), &result), &result, "");
  show("bad value", boggle_solve(solver, "ca/ts", with("top=x"), &result), &result, "");
  show("no solver", boggle_solve(NULL, "ca/ts", NULL, &result), &result, "");
  show("no board", boggle_solve(solver, NULL, NULL, &result), &result, "");
  show_status("no result", boggle_solve(solver, "ca/ts", NULL, NULL));
  boggle_result_free(NULL);
  boggle_solver_free(NULL);
}

int main(int argc, char** argv) {
  boggle_solver* solver = NULL;
  boggle_options* options = with("");
  if (argc != 2 || boggle_options_set(options, "dict", argv[1]) != BOGGLE_OK ||
      boggle_solver_new(options, &solver) != BOGGLE_OK)
    return EXIT_FAILURE;
  about();
  solvers(solver);
  solving(solver);
  judging(solver);
  making(solver);
  refusals(solver);
  boggle_solver_free(solver);
  with(NULL);
  return EXIT_SUCCESS;
}
