#pragma once

#include <cstddef>
#include <functional>

#include "search/request.hpp"

namespace boggle::detail {

// Searches one window. Threads are numbered from 0.
using WindowSearch = std::function<Findings(std::size_t thread, const Grid&, const Request&)>;

// Solves a board of any size in square windows of `side`, on up to `threads`. Each word's path is
// from the first window that has the word, so the threads leave no mark on the result.
Findings search_in_windows(const Board& board, Adjacency adjacency, const Request& request,
                           int side, std::size_t threads, const WindowSearch& search);

}  // namespace boggle::detail
