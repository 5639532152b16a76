#pragma once

#include <cstddef>
#include <string>

// What the module asks of JavaScript during a call: see bindings/npm/src/imports.ts. All text
// crosses in strings that the module owns, so JavaScript has nothing to free.
namespace boggle::wasm::host {

#define BOGGLE_IMPORT(name) [[clang::import_module("call"), clang::import_name(name)]]

// The call's next argument.
BOGGLE_IMPORT("take") void take(std::string& argument);
BOGGLE_IMPORT("hasFile") bool has_file(const std::string& name);
// `title` is what messages call it. Throws Error.
BOGGLE_IMPORT("readFile")
void read_file(const std::string& name, std::string& bytes, std::string& title);
BOGGLE_IMPORT("writeFile") void write_file(const std::string& name, const std::string& bytes);
BOGGLE_IMPORT("isCancelled") bool is_cancelled();

// Each of these is given JSON.
BOGGLE_IMPORT("answer") void answer(const std::string& result);
BOGGLE_IMPORT("report") void report(const std::string& progress);
BOGGLE_IMPORT("tell") void tell(const std::string& notice);
BOGGLE_IMPORT("fallShort") void fall_short(const std::string& message);
BOGGLE_IMPORT("refuse") void refuse(const std::string& message);

// In place of `answer`: the points and the number of words, of one board or of `count`.
BOGGLE_IMPORT("answerScore") void answer_score(double points, double words);
BOGGLE_IMPORT("answerScores") void answer_scores(const double* pairs, std::size_t count);
// Where the input was not at fault.
BOGGLE_IMPORT("runOutOfMemory") void run_out_of_memory();
BOGGLE_IMPORT("fail") void fail(const std::string& cause);

#undef BOGGLE_IMPORT

// One of the package's own files. Throws Error.
[[clang::import_module("data"), clang::import_name("read")]] void read_data(const std::string& name,
                                                                            std::string& bytes);

}  // namespace boggle::wasm::host

#define BOGGLE_EXPORT(name) extern "C" [[clang::export_name(name)]]
