#pragma once

#include <istream>
#include <optional>

#include "common/context.hpp"

// Boards in pictures, for `scan` and for any command that reads a board from a file.
namespace boggle::commands {

// The control has stopped a command before it had its board, so there is no result.
struct PictureTimeout : Error {
  using Error::Error;
};

// `corners` is null, text such as "0,0 90,0 90,90 0,90", or four pairs. Throws Error.
ScanOptions scan_options(std::optional<Size> size, const Value& corners);

// It tells of the doubtful tiles.
std::optional<Scan> scan_and_tell(std::istream& input, std::string_view name,
                                  const ScanOptions& options, Context& context);

Message why_no_board(const ScanOptions& options);

// The board in a file of text, or in a picture. Throws Error.
Board read_board_or_picture(std::istream& input, std::string_view name, const BoardOptions& options,
                            const Value& corners, Context& context);

}  // namespace boggle::commands
