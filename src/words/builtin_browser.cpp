// A page that brings its own list should not download ours, so the packs are outside the module.

#include "words/builtin.hpp"

namespace boggle::detail::builtin_bytes {

// Throws Error. See bindings/npm/src/imports.ts.
[[clang::import_module("data"), clang::import_name("read")]] void read_data(const std::string& name,
                                                                            std::string& bytes);

std::string en_1() {
  std::string bytes;
  read_data("en-1.pack", bytes);
  return bytes;
}

std::string en_3() {
  std::string bytes;
  read_data("en-3.pack", bytes);
  return bytes;
}

}  // namespace boggle::detail::builtin_bytes
