#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "common/files.hpp"
#include "loading_alarm.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {

// A command as the program runs it: files may be pipes, and what it tells goes to standard error.
class Invocation : private commands::DiskContext {
 public:
  // Throws Error if there is no such command.
  explicit Invocation(std::string_view command);
  static std::vector<std::string_view> commands();

  std::string_view name() const { return name_; }
  const View& view() const { return *view_; }
  // They store into this object.
  const Fields& fields() const { return fields_; }
  // Null if it takes none.
  const commands::Field* operand() const;
  // Fields of the same name are one option.
  std::vector<commands::Field> options() const;

  Exit run(const Arguments& operands);

 private:
  void tell(const Message& notice) override;
  void report(const commands::Progress& progress) override;
  void load(const std::function<void()>& work) override;
  void write(const std::string& name, const std::string& bytes) override;
  std::filesystem::path binary() const override;
  void read_own_file(const std::string& name, const Reader& reader) override;
  Exit finish();

  std::string_view name_;
  std::unique_ptr<View> view_;
  commands::WordOptions words_;
  commands::RuleOptions rules_;
  Fields fields_;
  bool is_loading_ = false;
  std::optional<LoadingAlarm> alarm_;
};

}  // namespace boggle::cli
