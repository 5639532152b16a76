// In place of files.cpp, for WebAssembly, which has no disk.

#include "json/files.hpp"

namespace bindings {

bool exists(const std::string& /*name*/) { return false; }

std::unique_ptr<std::istream> open_file(const std::string& name) {
  throw boggle::Error("cannot be opened by its name; give its bytes, or a File", name);
}

}  // namespace bindings
