#pragma once

#include <optional>
#include <string>

#include "json/settings.hpp"

namespace bindings {

struct ProofSettings {
  boggle::Question question;  // Less what the other fields hold.
  std::string board_template;
  std::string goal = "points";
  std::string state;
  std::optional<boggle::Shard> shard;

  void declare(Options& options);
  // `reading` is for the template.
  boggle::Question load(const Host& host, boggle::BoardOptions reading) const;
};

}  // namespace bindings
