#include <boggle/boggle.h>
#include <stdio.h>

int main(void) {
  boggle_options* options = NULL;
  boggle_solver* solver = NULL;
  boggle_result* result = NULL;
  const int failed =
      boggle_options_new(&options) || boggle_options_set(options, "vocabulary", "common") ||
      boggle_solver_new(options, &solver) || boggle_solve(solver, "qi/te", NULL, &result);
  if (failed) printf("%s\n", boggle_message());
  for (size_t i = 0; i < boggle_result_count(result); ++i)
    printf("%s: %d\n", boggle_item_text(result, i), (int)boggle_item_points(result, i));
  boggle_result_free(result);
  boggle_solver_free(solver);
  boggle_options_free(options);
  return failed;
}
