#pragma once

#include <cstdint>
#include <istream>
#include <string_view>

#include "scan/picture/image.hpp"

namespace boggle::detail::scanning {

struct Picture {
  Image image;
  int reduction = 1;  // So many of the file's pixels lie along each side of one of the image's.
  int orientation = 1;
};

// Upright, and reduced to a few million pixels. Throws Error.
Picture read_picture(std::istream& input);

// The decoders leave it as it is stored. Each throws Error.
Picture decode_png(std::string_view file);
Picture decode_jpeg(std::string_view file);

// The power of two by which such a picture should be reduced. Throws Error if it is past the limit.
int reduction_for(std::uint32_t width, std::uint32_t height);

// From 1 to 8. It is 1 unless these data, which start with a TIFF header, say otherwise.
int exif_orientation(std::string_view exif);

}  // namespace boggle::detail::scanning
