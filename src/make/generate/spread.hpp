#pragma once

#include <functional>

#include "make/generate/plan.hpp"

namespace boggle::detail {

// Deals `plan.spread` out over boards, and makes each.
Delivery spread_words(const Plan& plan, const std::function<void(const Puzzle&)>& on_puzzle,
                      const Control& control);

}  // namespace boggle::detail
