#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace boggle::cli {

enum class Channel : std::uint8_t { input, output, error };  // In the order of their descriptors.

// All that differs between POSIX and Windows. Text is UTF-8, and line ends are left as they are.
namespace os {

using File = std::intptr_t;
using Deadline = std::optional<std::chrono::steady_clock::time_point>;

void prepare_process();
// Empty if it is not known.
std::filesystem::path program_path();

File standard_input();
std::errc open(const std::string& path, File& file);
void close(File file);
// Whether a read would surely not wait.
bool has_input(File file);
// Sets `size`, which is 0 at the end. Fails with `timed_out` if it is still waiting at the
// deadline.
std::errc read(File file, std::span<char> buffer, const Deadline& deadline, std::size_t& size);
// Writes all of it.
std::errc write(Channel channel, std::string_view text);

// An output counts only if it takes escape sequences.
bool is_terminal(Channel channel);
// 0 if they are not known.
int columns_of(Channel channel);

}  // namespace os
}  // namespace boggle::cli
