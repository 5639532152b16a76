#include "common/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>

#include "common/data_files.hpp"

namespace boggle::commands {

std::filesystem::path path_of(const std::string& name) {
#ifdef _WIN32
  return std::u8string(name.begin(), name.end());
#else
  return name;
#endif
}

std::string name_of_path(const std::filesystem::path& path) {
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

FileError::FileError(std::errc code, const detail::WordingOf<1>& failure, std::string_view name)
    : Error(code == std::errc::is_a_directory ? say::is_a_folder()
                                              : failure(std::make_error_code(code).message()),
            name),
      code_(code) {}

void DiskContext::read_own_file(const std::string& name, const Reader& reader) {
  if (name.find('\0') != std::string::npos)
    throw FileError(std::errc::invalid_argument, say::cannot_open, name);
  if (is_folder(name)) throw FileError(std::errc::is_a_directory, say::cannot_open, name);
  std::ifstream file(path_of(name), std::ios::binary);
  if (!file) throw FileError(static_cast<std::errc>(errno), say::cannot_open, name);
  reader(file, name);
}

void DiskContext::read_data(const std::string& name, const Reader& reader) {
  DiskContext::read_own_file(name_of_path(find_data_file(name, binary())), reader);
}

// A device or a pipe is written as it is, since a file must not take its place.
void DiskContext::write(const std::string& name, const std::string& bytes) {
  namespace fs = std::filesystem;
  if (name.find('\0') != std::string::npos)
    throw FileError(std::errc::invalid_argument, say::cannot_write, name);
  std::error_code failure;
  const bool is_direct = fs::is_other(path_of(name), failure);
  fs::path target = path_of(name);
  if (!is_direct && fs::is_symlink(target, failure) && fs::exists(target, failure))
    target = fs::canonical(target, failure);
  fs::path draft = target;
  if (!is_direct) draft += "." + std::to_string(std::random_device()());
  std::ofstream file(draft, std::ios::binary);
  if (file << bytes) file.close();
  failure = file ? std::error_code() : std::error_code(errno, std::generic_category());
  if (!failure && !is_direct) fs::rename(draft, target, failure);
  if (!failure) return;
  if (std::error_code ignored; !is_direct) fs::remove(draft, ignored);
  throw FileError(static_cast<std::errc>(failure.default_error_condition().value()),
                  say::cannot_write, name);
}

std::filesystem::path DiskContext::binary() const { return path_of_this_binary(); }

}  // namespace boggle::commands
