#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>

namespace boggle::detail {

// The files of a proof's state. Each process appends to a file of its own, so none needs a lock.
class StateFolder {
 public:
  // Makes it if need be. Throws Error if it has another description.
  StateFolder(const std::string& name, const std::string& description);

  // Of all the records' files, less their ends.
  void for_each_line(const std::function<void(std::string_view)>& visit) const;
  // They have left this process when it returns.
  void append(std::string_view lines);

 private:
  void claim(const std::string& description) const;
  [[noreturn]] void fail(const Message& cause) const;

  std::string name_;
  std::filesystem::path path_;
  std::string own_name_;
  std::ofstream own_;
};

}  // namespace boggle::detail
