// What JavaScript calls from within an import.

#include "wasm/host.hpp"

#include <array>

#include "common/value.hpp"

using namespace boggle;
using namespace boggle::commands;

BOGGLE_EXPORT("dataOf") const char* data_of(const std::string& text) { return text.data(); }

BOGGLE_EXPORT("sizeOf") std::size_t size_of(const std::string& text) { return text.size(); }

// What this throws, like what `raise` does, passes through the import and back into the module.
BOGGLE_EXPORT("resize") char* resize(std::string& text, std::size_t size) {
  text.resize(size);
  return text.data();
}

// Throws the host's fault as an Error, so that the catalogue words it. Its code, its argument and
// its source are the call's next arguments.
BOGGLE_EXPORT("raise") void raise_fault() {
  static constexpr std::array<const detail::Wording*, 11> faults = {
      &say::cannot_open, &say::cannot_read,      &say::cannot_write, &say::cannot_make_folder,
      &say::is_a_folder, &say::unreadable,       &say::gzip_damaged, &say::file_too_large,
      &say::no_disk,     &say::state_needs_disk, &say::needs_import};
  std::array<std::string, 3> parts;
  for (std::string& part : parts) wasm::host::take(part);
  const auto& [code, argument, source] = parts;
  for (const detail::Wording* const fault : faults) {
    const Message message = argument.empty() ? fault->with({}) : fault->with({Message(argument)});
    if (message.code() == code) throw Error(message, source);
  }
  throw Error(code, source);
}
