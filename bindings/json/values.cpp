#include "json/values.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <sstream>
#include <string>

namespace bindings {
namespace {

[[noreturn]] void refuse(std::string_view expected, std::string_view found) {
  throw boggle::Error("expected " + std::string(expected) + ", but found \"" + std::string(found) +
                      "\"");
}

std::vector<std::string_view> comma_separated(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    const std::size_t first = std::min(text.find_first_not_of(' ', start), end);
    parts.push_back(text.substr(first, end - first));
    start = end + 1;
  }
  return parts;
}

}  // namespace

std::uint64_t parse_whole(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end || value < least || value > most) {
    refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most), text);
  }
  return value;
}

bool parse_flag(std::string_view text) {
  return parse_choice(text, {"0", "1", "false", "true"}) % 2 == 1;
}

std::chrono::nanoseconds parse_seconds(std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const double seconds = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !(seconds > 0 && seconds <= 1e9))
    refuse("a positive number of seconds", text);
  return std::chrono::nanoseconds(static_cast<std::int64_t>(seconds * 1e9));
}

std::vector<boggle::Points> parse_points(std::string_view text) {
  std::vector<boggle::Points> points;
  for (const std::string_view part : comma_separated(text)) {
    points.push_back(static_cast<boggle::Points>(parse_whole(part, 0, 1'000'000'000)));
  }
  return points;
}

boggle::Cell parse_cell(std::string_view text) {
  const auto parts = comma_separated(text);
  if (parts.size() != 2) refuse("ROW,COL, such as 1,3", text);
  return {static_cast<int>(parse_whole(parts[0], 1, boggle::Size::max_side)) - 1,
          static_cast<int>(parse_whole(parts[1], 1, boggle::Size::max_side)) - 1};
}

std::vector<boggle::Cell> parse_path(std::string_view text) {
  std::vector<boggle::Cell> path;
  std::istringstream cells{std::string(text)};
  for (std::string cell; cells >> cell;) {
    const auto parts = comma_separated(cell);
    if (parts.size() != 2) refuse("ROW,COL for each tile, such as 1,1 1,2 2,2", cell);
    const auto index = [](std::string_view part) {
      return static_cast<int>(parse_whole(part, 0, 1'000'000'000)) - 1;
    };
    path.push_back({index(parts[0]), index(parts[1])});
  }
  return path;
}

std::size_t parse_choice(std::string_view text, const std::vector<std::string_view>& choices) {
  const auto found = std::find(choices.begin(), choices.end(), text);
  if (found == choices.end()) refuse("one of " + joined(choices, ", "), text);
  return static_cast<std::size_t>(found - choices.begin());
}

std::string joined(const std::vector<std::string_view>& parts, std::string_view separator) {
  std::string text;
  for (const std::string_view& part : parts)
    text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

}  // namespace bindings
