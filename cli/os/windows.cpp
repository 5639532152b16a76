#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <algorithm>
#include <array>
#include <future>
#include <thread>

#include "common/files.hpp"
#include "os/os.hpp"

#ifdef __MINGW32__
// Its runtime would take a board with a ? for a pattern of file names.
extern "C" {
int _dowildcard = 0;  // NOLINT(readability-identifier-naming)
}
#endif

namespace boggle::cli::os {
namespace {

HANDLE handle_of(File file) {
  return reinterpret_cast<HANDLE>(file);  // NOLINT(performance-no-int-to-ptr)
}

HANDLE handle_of(Channel channel) {
  constexpr std::array names = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return GetStdHandle(names.at(static_cast<std::size_t>(channel)));
}

std::optional<DWORD> console_mode(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0 ? std::optional(mode) : std::nullopt;
}

std::errc last_error() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
      return std::errc::no_such_file_or_directory;
    case ERROR_ACCESS_DENIED:
      return std::errc::permission_denied;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
      return std::errc::device_or_resource_busy;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
      return std::errc::broken_pipe;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return std::errc::no_space_on_device;
    default:
      return std::errc::io_error;
  }
}

struct Received {
  std::string bytes;
  std::errc error{};
};

// A console gives a line at a time, in UTF-16. Ctrl-Z ends the input.
Received read_console(HANDLE console, std::size_t most) {
  std::wstring line(most / 3, L'\0');
  DWORD count = 0;
  if (ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &count, nullptr) == 0)
    return {{}, last_error()};
  if (count == 0 || line[0] == 0x1A) return {};
  std::string bytes(most, '\0');
  bytes.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, line.data(), static_cast<int>(count), bytes.data(),
                          static_cast<int>(most), nullptr, nullptr)));
  return {bytes};
}

Received receive(HANDLE handle, std::size_t most) {
  if (console_mode(handle)) return read_console(handle, most);
  std::string bytes(most, '\0');
  DWORD count = 0;
  if (ReadFile(handle, bytes.data(), static_cast<DWORD>(most), &count, nullptr) == 0) {
    const std::errc error = last_error();
    return {{}, error == std::errc::broken_pipe ? std::errc() : error};
  }
  bytes.resize(count);
  return {std::move(bytes)};
}

std::errc write_console(HANDLE console, std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
  DWORD written = 0;
  return WriteConsoleW(console, wide.data(), static_cast<DWORD>(count), &written, nullptr) != 0
             ? std::errc()
             : last_error();
}

}  // namespace

void prepare_process() {
  for (const Channel channel : {Channel::output, Channel::error}) {
    if (const auto mode = console_mode(handle_of(channel)))
      SetConsoleMode(handle_of(channel), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

std::filesystem::path program_path() {
  std::wstring path(32'768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

File standard_input() { return reinterpret_cast<File>(handle_of(Channel::input)); }

std::errc open(const std::string& path, File& file) {
  if (commands::is_folder(path)) return std::errc::is_a_directory;
  HANDLE handle = CreateFileW(commands::path_of(path).c_str(), GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, nullptr);
  file = reinterpret_cast<File>(handle);
  return file == -1 ? last_error() : std::errc();
}

void close(File file) { CloseHandle(handle_of(file)); }

bool has_input(File file) {
  DWORD waiting = 0;
  return GetFileType(handle_of(file)) == FILE_TYPE_DISK ||
         (PeekNamedPipe(handle_of(file), nullptr, 0, nullptr, &waiting, nullptr) != 0 &&
          waiting > 0);
}

std::errc read(File file, std::span<char> buffer, const Deadline& deadline, std::size_t& size) {
  std::packaged_task task(
      [handle = handle_of(file), most = buffer.size()] { return receive(handle, most); });
  std::future<Received> result = task.get_future();
  if (deadline && !has_input(file)) {
    // Nothing waits for a pipe with a limit. A thread that is left behind ends with the program.
    // Under MinGW, one that is detached before it starts may never run.
    std::thread reader(std::move(task));
    const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
    if (result.wait_until(std::max(*deadline, soon)) == std::future_status::timeout) {
      reader.detach();
      return std::errc::timed_out;
    }
    reader.join();
  } else {
    task();
  }
  const Received received = result.get();
  size = received.bytes.copy(buffer.data(), buffer.size());
  return received.error;
}

std::errc write(Channel channel, std::string_view text) {
  HANDLE handle = handle_of(channel);
  const bool is_console = console_mode(handle).has_value();
  while (!text.empty()) {
    auto size = static_cast<DWORD>(std::min<std::size_t>(text.size(), is_console ? 8192 : 1 << 24));
    if (is_console) {
      for (int i = 0; i < 3 && size < text.size() && (text[size] & 0xC0) == 0x80; ++i) --size;
      if (const std::errc error = write_console(handle, text.substr(0, size)); error != std::errc())
        return error;
    } else if (WriteFile(handle, text.data(), size, &size, nullptr) == 0) {
      return last_error();
    }
    text.remove_prefix(size);
  }
  return {};
}

bool is_terminal(Channel channel) {
  const auto mode = console_mode(handle_of(channel));
  return mode && (channel == Channel::input || (*mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

int columns_of(Channel channel) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(channel), &screen) == 0) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

}  // namespace boggle::cli::os
