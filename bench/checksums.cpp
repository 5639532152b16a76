#include "checksums.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace bench {

Checksums::Checksums(const std::string& file, const std::string& list, bool quick) {
  if (file.empty()) return;
  const std::string list_name = std::filesystem::path(list).filename();
  std::ifstream rows(file);
  for (std::string name, scale, workload, sum; rows >> name >> scale >> workload >> sum;) {
    if (name == list_name && (scale == "quick") == quick) expected_[workload] = sum;
  }
  if (expected_.empty()) throw std::runtime_error(file + " has no checksums for this run");
}

std::string Checksums::check(const std::string& workload, const std::string& answers) {
  std::uint32_t hash = 2166136261;
  for (const char byte : answers) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619;
  std::string sum = fmt::format("{:08x}", hash);
  const auto expected = expected_.find(workload);
  if (expected != expected_.end() && expected->second != sum) {
    throw std::runtime_error(
        fmt::format("{}: the checksum is {}, but was {}", workload, sum, expected->second));
  }
  seen_.insert(workload);
  return sum;
}

void Checksums::require_all_seen() const {
  for (const auto& row : expected_) {
    if (!seen_.contains(row.first)) throw std::runtime_error(row.first + " was not run");
  }
}

}  // namespace bench
