#include "json/files.hpp"

#include <cerrno>
#include <fstream>

namespace bindings {

std::filesystem::path path_of(const std::string& name) {
#ifdef _WIN32
  return std::u8string(name.begin(), name.end());
#else
  return name;
#endif
}

std::string name_of(const std::filesystem::path& path) {
#ifdef _WIN32
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
#else
  return path.string();
#endif
}

bool exists(const std::string& name) {
  std::error_code unknown;
  return std::filesystem::exists(path_of(name), unknown);
}

bool is_folder(const std::string& name) {
  std::error_code unknown;
  return std::filesystem::is_directory(path_of(name), unknown);
}

FileError::FileError(std::errc code, std::string_view failure, std::string_view name)
    : Error(code == std::errc::is_a_directory
                ? "expected a file, but found a folder (a directory)"
                : "cannot be " + std::string(failure) + ": " + std::make_error_code(code).message(),
            name),
      code_(code) {}

std::unique_ptr<std::istream> open_file(const std::string& name) {
  if (name.find('\0') != std::string::npos)
    throw FileError(std::errc::invalid_argument, "opened", name);
  if (is_folder(name)) throw FileError(std::errc::is_a_directory, "opened", name);
  auto file = std::make_unique<std::ifstream>(path_of(name), std::ios::binary);
  if (!*file) throw FileError(static_cast<std::errc>(errno), "opened", name);
  return file;
}

}  // namespace bindings
