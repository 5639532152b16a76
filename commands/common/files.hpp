#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "common/context.hpp"

// The disk. The names of files are UTF-8 in every front end, whatever the system's own code page.
namespace boggle::commands {

std::filesystem::path path_of(const std::string& name);
std::string name_of_path(const std::filesystem::path& path);
bool exists(const std::string& name);
bool is_folder(const std::string& name);

class FileError : public Error {
 public:
  // `failure` is say::cannot_open, say::cannot_read or say::cannot_write.
  FileError(std::errc code, const detail::WordingOf<1>& failure, std::string_view name);
  std::errc code() const { return code_; }

 private:
  std::errc code_;
};

class DiskContext : public Context {
 public:
  void read_data(const std::string& name, const Reader& reader) override;
  void write(const std::string& name, const std::string& bytes) override;

 protected:
  // The data files lie near it.
  virtual std::filesystem::path binary() const;
  bool has_own_file(const std::string& name) const override { return exists(name); }
  // Throws FileError.
  void read_own_file(const std::string& name, const Reader& reader) override;
};

}  // namespace boggle::commands
