#include "common/data_files.hpp"

#include <cstdlib>
#include <system_error>
#include <vector>

#include "common/files.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace boggle::commands {

namespace fs = std::filesystem;

fs::path path_of_this_binary() {
  static const char within = 0;
#ifdef _WIN32
  HMODULE module = nullptr;
  GetModuleHandleExA(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      &within, &module);
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(module, path.data(), static_cast<DWORD>(path.size())));
  return path;
#else
  Dl_info binary{};
  std::error_code unknown;
  return dladdr(&within, &binary) == 0 ? fs::path() : fs::absolute(binary.dli_fname, unknown);
#endif
}

fs::path find_data_file(const std::string& name, const fs::path& binary) {
  std::vector<fs::path> folders;
  if (const char* const given = std::getenv("BOGGLE_DATA"); given != nullptr && *given != 0)
    folders.emplace_back(given);
  // The deepest is Python's, in lib/python3.12/site-packages/boggle.
  fs::path above = binary.lexically_normal();
  for (int up = 0; up < 5 && above.has_relative_path(); ++up)
    folders.push_back((above = above.parent_path()) / "share" / "boggle");
  for (const fs::path& folder : folders) {
    if (std::error_code unknown; fs::exists(folder / name, unknown)) return folder / name;
  }
  throw Error(say::no_data_file(name));
}

}  // namespace boggle::commands
