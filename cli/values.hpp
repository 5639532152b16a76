#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>
#include <vector>

#include "boggle/boggle.hpp"

// Option values. These throw boggle::Error, and unlike CLI11's own they never read 010 as eight
// or -1 as a huge number.
namespace cli {

std::uint64_t parse_whole(std::string_view text, std::uint64_t least, std::uint64_t most);
std::chrono::nanoseconds parse_seconds(std::string_view text);
std::vector<boggle::Points> parse_points(std::string_view text);
// "2,3", from 1.
boggle::Cell parse_cell(std::string_view text);
// The index of `text`.
std::size_t parse_choice(std::string_view text, const std::vector<std::string_view>& choices);

}  // namespace cli
