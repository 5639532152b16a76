#include "scan/picture/picture.hpp"

#include <array>
#include <string>
#include <utility>

#include "boggle/scan.hpp"
#include "text/catalogue.hpp"
#include "text/picture_formats.hpp"

namespace boggle::detail::scanning {
namespace {

// Returns false at the end of the input.
bool read_some(std::istream& input, std::string& file) try {
  std::array<char, 1 << 15> block;
  const std::streamsize size = input.rdbuf()->sgetn(block.data(), block.size());
  file.append(block.data(), static_cast<std::size_t>(size));
  return size > 0;
} catch (const std::ios_base::failure& failure) {
  throw Error(say::cannot_read(failure.code().message()));
}

}  // namespace

Picture read_picture(std::istream& input) {
  if (input.fail()) throw Error(say::unreadable());
  std::string file;
  if (!read_some(input, file)) throw Error(say::empty_picture());
  const std::string_view format = picture_format(file);
  if (file.starts_with("%PDF-")) throw Error(say::other_picture_format("PDF"));
  if (format.empty()) throw Error(say::not_a_picture());
  if (format != "PNG" && format != "JPEG") throw Error(say::other_picture_format(format));
  while (read_some(input, file)) {
    if (file.size() > std::size_t{1'000'000} * ScanOptions::max_megabytes)
      throw Error(say::picture_file_too_large(ScanOptions::max_megabytes));
  }
  Picture picture = format == "PNG" ? decode_png(file) : decode_jpeg(file);
  picture.image = oriented(std::move(picture.image), std::exchange(picture.orientation, 1));
  return picture;
}

int reduction_for(std::uint32_t width, std::uint32_t height) {
  constexpr std::uint64_t most_kept = 6'000'000;
  std::uint64_t pixels = std::uint64_t{width} * height;
  if (pixels > std::uint64_t{1'000'000} * ScanOptions::max_megapixels)
    throw Error(say::too_many_pixels(width, height, ScanOptions::max_megapixels));
  int reduction = 1;
  for (; pixels > most_kept; pixels /= 4) reduction *= 2;
  return reduction;
}

// The first directory has a count, and entries of 12 bytes: a tag, a type, a count and a value.
int exif_orientation(std::string_view exif) {
  constexpr std::uint64_t orientation_tag = 0x0112;
  const auto number_at = [&](std::uint64_t at, std::uint64_t bytes) {
    std::uint64_t number = 0;
    for (std::uint64_t i = 0; i < bytes && at + bytes <= exif.size(); ++i) {
      const auto place = static_cast<std::size_t>(exif[0] == 'M' ? at + i : at + bytes - 1 - i);
      number = number << 8 | static_cast<unsigned char>(exif[place]);
    }
    return number;
  };
  const std::uint64_t directory = number_at(4, 4);
  for (std::uint64_t i = 0; i < number_at(directory, 2); ++i) {
    const std::uint64_t entry = directory + 2 + 12 * i;
    const std::uint64_t value = number_at(entry + 8, 2);
    if (number_at(entry, 2) == orientation_tag && value >= 1 && value <= 8)
      return static_cast<int>(value);
  }
  return 1;
}

}  // namespace boggle::detail::scanning
