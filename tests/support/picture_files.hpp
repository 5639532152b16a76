#pragma once

#include <cstdint>
#include <string>

#include "scan/picture/image.hpp"

namespace drawing {

using boggle::detail::scanning::Image;

// A TIFF header, and a directory that has an orientation after another entry.
std::string exif_of(int orientation, bool is_big_endian = false);

std::string png_chunk(const std::string& type, const std::string& data);
// `rows` each start with their filter. `chunks` come before them.
std::string png_of(std::uint32_t width, std::uint32_t height, char depth, char colour_type,
                   const std::string& rows, const std::string& chunks = "");
std::string png_of(const Image& image, const std::string& chunks = "");

std::string jpeg_of(const Image& image, const std::string& exif = "", bool is_progressive = false);

}  // namespace drawing
