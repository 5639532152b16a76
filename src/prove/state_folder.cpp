#include "prove/state_folder.hpp"

#include <algorithm>
#include <chrono>
#include <random>
#include <utility>

#include "prove/disk.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace boggle::detail {

StateFolder::StateFolder(std::string name, const std::string& description)
    : name_(std::move(name)),
      own_name_(concat(std::chrono::system_clock::now().time_since_epoch().count(), "-",
                       std::random_device()())) {
  disk::make_folder(name_);
  const std::vector<std::string> files = disk::files_in(name_);
  if (std::find(files.begin(), files.end(), "job.txt") == files.end()) claim(description);
  check(description);
}

std::string StateFolder::path_of(std::string_view file) const { return concat(name_, "/", file); }

// The file appears whole or not at all.
void StateFolder::claim(const std::string& description) const {
  const std::string draft = path_of("job-" + own_name_ + ".tmp");
  disk::append(draft, description);
  disk::rename(draft, path_of("job.txt"));
}

void StateFolder::check(const std::string& description) const {
  const auto file = disk::open(path_of("job.txt"));
  std::string stored(description.size() + 1000, '\0');
  stored.resize(static_cast<std::size_t>(file->read(stored.data(), std::ssize(stored)).gcount()));
  for (std::string_view theirs = stored, ours = description; !ours.empty();) {
    const std::string_view line = take_until(ours, '\n');
    const std::string_view other = take_until(theirs, '\n');
    if (other == line || other == concat(line, "\r")) continue;
    throw Error(line.starts_with("partition:") ? say::other_partition()
                                               : say::other_proof(other.substr(0, 100), line),
                name_);
  }
}

void StateFolder::for_each_line(const std::function<void(std::string_view)>& visit) const {
  for (const std::string& name : disk::files_in(name_)) {
    if (!name.ends_with(".parts")) continue;
    const auto file = disk::open(path_of(name));
    for (std::string line; std::getline(*file, line);) visit(trimmed(line));
  }
}

void StateFolder::append(std::string_view lines) const {
  disk::append(path_of(own_name_ + ".parts"), lines);
}

}  // namespace boggle::detail
