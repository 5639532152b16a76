#pragma once

#include <functional>

#include "search/grid_search.hpp"

namespace boggle {

// Solves a board of any size, a window at a time, on the control's threads. Each word's path is
// from the first window that has the word, so the threads leave no mark on the result.
Findings survey(const Board& board, const Rules& rules, const Request& request,
                const Tuning& tuning, const std::function<void(double)>& on_progress,
                std::uint64_t& states);

}  // namespace boggle
