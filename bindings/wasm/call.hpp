#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "common/context.hpp"

namespace boggle::wasm {

// One call from JavaScript, which has its arguments and files, and is told all that comes of it.
class Call : public commands::Context {
 public:
  explicit Call(const commands::Engine* own);

  static std::string take_text();
  static commands::Value take_request();

  void tell(const Message& notice) override;
  void report(const commands::Progress& progress) override;
  void read_data(const std::string& name, const Reader& reader) override;
  void write(const std::string& name, const std::string& bytes) override;

 private:
  bool has_own_file(const std::string& name) const override;
  void read_own_file(const std::string& name, const Reader& reader) override;

  std::optional<commands::Engine> kept_;  // A handler of progress may dispose of the solver.
  std::atomic<bool> is_cancelled_;
};

// Runs `work`, and tells JavaScript how it ended. `engine` may be null.
void serve(const commands::Engine* engine, const std::function<void(Call&)>& work);

}  // namespace boggle::wasm
