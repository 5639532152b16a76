#include "prove/state_folder.hpp"

#include <cerrno>
#include <chrono>
#include <random>

#include "boggle/error.hpp"
#include "text/strings.hpp"

namespace boggle::detail {

namespace fs = std::filesystem;

StateFolder::StateFolder(const std::string& name, const std::string& description)
    : name_(name),
      path_(std::u8string(name.begin(), name.end())),
      own_name_(concat(std::chrono::system_clock::now().time_since_epoch().count(), "-",
                       std::random_device()())) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) fail(say::cannot_make_folder(error.message()));
  if (!fs::exists(path_ / "job.txt", error)) claim(description);

  std::ifstream file(path_ / "job.txt", std::ios::binary);
  if (!file) fail(say::cannot_open_job(std::generic_category().message(errno)));
  std::string stored(description.size() + 1000, '\0');
  stored.resize(static_cast<std::size_t>(file.read(stored.data(), std::ssize(stored)).gcount()));
  for (std::string_view theirs = stored, ours = description; !ours.empty();) {
    const std::string_view line = take_until(ours, '\n');
    const std::string_view other = take_until(theirs, '\n');
    if (other == line || other == concat(line, "\r")) continue;
    fail(line.starts_with("partition:") ? say::other_partition()
                                        : say::other_proof(other.substr(0, 100), line));
  }
}

// The file appears whole or not at all.
void StateFolder::claim(const std::string& description) const {
  const fs::path draft = path_ / ("job-" + own_name_ + ".tmp");
  std::ofstream file(draft, std::ios::binary);
  file << description;
  file.close();
  if (!file) fail(say::cannot_write(std::generic_category().message(errno)));
  std::error_code error;
  fs::rename(draft, path_ / "job.txt", error);
  fs::remove(draft, error);
}

void StateFolder::for_each_line(const std::function<void(std::string_view)>& visit) const {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_, error)) {
    if (entry.path().extension() != ".parts" || !entry.is_regular_file(error)) continue;
    std::ifstream file(entry.path(), std::ios::binary);
    for (std::string line; std::getline(file, line);) visit(trimmed(line));
  }
}

void StateFolder::append(std::string_view lines) {
  if (!own_.is_open()) own_.open(path_ / (own_name_ + ".parts"), std::ios::binary | std::ios::app);
  if (!(own_ << lines << std::flush))
    fail(say::cannot_write(std::generic_category().message(errno)));
}

void StateFolder::fail(const Message& cause) const { throw Error(cause, name_); }

}  // namespace boggle::detail
