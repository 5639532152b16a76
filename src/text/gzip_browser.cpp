// The browser has gzip already, and unpacks a file before the module sees it.

#include "text/catalogue.hpp"
#include "text/gzip.hpp"

namespace boggle::detail {

// NOLINTNEXTLINE(performance-unnecessary-value-param)
std::unique_ptr<std::streambuf> unpacking(std::string /*start*/, std::streambuf& /*rest*/,
                                          std::string_view name) {
  throw Error(say::packed_file("gzip"), name);
}

}  // namespace boggle::detail
