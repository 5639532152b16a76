#pragma once

#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "boggle/error.hpp"

namespace bindings {

// What differs between front ends.
class Host {
 public:
  using Reader = std::function<void(std::istream& input, std::string_view name)>;

  virtual ~Host() = default;
  // Hands `read` the file that an option names.
  virtual void open(const std::string& file, const Reader& read) = 0;
  virtual bool exists(const std::string& file) = 0;
  virtual void notify(const std::string& notice) = 0;
  // An option as the user would write it, such as "--dict builtin". `value` may be empty.
  virtual std::string spell(std::string_view option, std::string_view value) const = 0;

  boggle::NoticeHandler notice_handler() {
    return [this](const std::string& notice) { notify(notice); };
  }
};

}  // namespace bindings
