#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/boggle.hpp"

// Option values. These throw boggle::Error, and never read 010 as eight or -1 as a huge number.
namespace bindings {

std::uint64_t parse_whole(std::string_view text, std::uint64_t least, std::uint64_t most);
// "1", "0", "true" or "false".
bool parse_flag(std::string_view text);
std::chrono::nanoseconds parse_seconds(std::string_view text);
std::vector<boggle::Points> parse_points(std::string_view text);
// "2,3", from 1.
boggle::Cell parse_cell(std::string_view text);
// "1,1 1,2 2,2", from 1. Its cells may lie outside any board.
std::vector<boggle::Cell> parse_path(std::string_view text);
// The index of `text`.
std::size_t parse_choice(std::string_view text, const std::vector<std::string_view>& choices);

std::string joined(const std::vector<std::string_view>& parts, std::string_view separator);

}  // namespace bindings
