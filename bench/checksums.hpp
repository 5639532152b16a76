#pragma once

#include <map>
#include <set>
#include <string>

namespace bench {

// The checksums of the answers, held against those that a release gave.
class Checksums {
 public:
  // `file` has rows of a list's file name, "quick" or "full", a workload and its checksum. It may
  // be empty, and then nothing is expected.
  Checksums(const std::string& file, const std::string& list, bool quick);

  // Returns the checksum. Throws if another was expected.
  std::string check(const std::string& workload, const std::string& answers);
  void require_all_seen() const;

 private:
  std::map<std::string, std::string> expected_;
  std::set<std::string> seen_;
};

}  // namespace bench
