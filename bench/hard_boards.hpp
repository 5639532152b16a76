#pragma once

#include <string>

#include "racer.hpp"

namespace bench {

// Three inputs on which the first release was slow.
void race_slow_inputs(const Racer& racer);
// Solves boards with wildcards, each against the time that scoring the file of dice boards takes.
void survey_wildcards(const Racer& racer, const std::string& dice_boards);

}  // namespace bench
