#include "version.hpp"

#include <filesystem>

#include "boggle/text.hpp"
#include "boggle/version.hpp"
#include "common/files.hpp"
#include "os/os.hpp"

namespace boggle::cli {
namespace {

namespace fs = std::filesystem;

// An archive may be unpacked anywhere, so the file is found from the program's own place.
std::string place_of_notices(const std::string& invoked_as) {
  std::error_code failed;
  fs::path program = os::program_path();
  if (program.empty()) program = fs::canonical(commands::path_of(invoked_as), failed);
  for (const char* folder : {DOCS_FROM_PROGRAM, "."}) {
    const fs::path file = fs::canonical(program.parent_path() / folder / "NOTICES.txt", failed);
    if (!failed && !program.empty()) return printable(commands::name_of_path(file));
  }
  return "share/doc/boggle/NOTICES.txt, in the package that this program came in";
}

}  // namespace

std::string version_text(const std::string& invoked_as) {
  return "boggle " + std::string(version()) + " (vector path: " + std::string(vector_path()) +
         ")\nLicence and third-party notices: " + place_of_notices(invoked_as) + "\n";
}

}  // namespace boggle::cli
