#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "prove/job.hpp"

// The text of a proof's state. docs/proof.md has the format.
namespace boggle::detail {

std::string describe(const ProofJob& job, const Prices& prices);

// One line, whose checksum covers the job's description too.
std::string write_record(const ProofJob& job, const PartRecord& record);
// Nothing unless the line, less its end, is a whole record of this job.
std::optional<PartRecord> read_record(const ProofJob& job, std::string_view line);

}  // namespace boggle::detail
