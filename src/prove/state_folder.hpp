#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace boggle::detail {

// The files of a proof's state. Each process appends to a file of its own, so none needs a lock.
class StateFolder {
 public:
  // Makes it if need be. Throws Error if it has another description.
  StateFolder(std::string name, const std::string& description);

  // Of all the records' files, less their ends.
  void for_each_line(const std::function<void(std::string_view)>& visit) const;
  // They have left this process when it returns.
  void append(std::string_view lines) const;

 private:
  std::string path_of(std::string_view file) const;
  void claim(const std::string& description) const;
  void check(const std::string& description) const;

  std::string name_;
  std::string own_name_;
};

}  // namespace boggle::detail
