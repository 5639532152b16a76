// The browser has gzip already, and unpacks a file before the module sees it.

#include "boggle/error.hpp"
#include "text/gzip.hpp"

namespace boggle::detail {

// NOLINTNEXTLINE(performance-unnecessary-value-param)
std::unique_ptr<std::streambuf> unpacking(std::string /*start*/, std::streambuf& /*rest*/,
                                          std::string_view name) {
  throw Error("expected text, but found a gzip file; unpack it first", name);
}

}  // namespace boggle::detail
