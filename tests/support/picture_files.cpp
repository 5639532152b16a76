#include "support/picture_files.hpp"

#include <algorithm>
#include <cstdio>  // libjpeg's header needs it first.
#include <cstdlib>

// clang-format off
#include <jpeglib.h>
#include <zlib.h>
// clang-format on

namespace drawing {
namespace {

std::string bytes_of(std::uint64_t number, int count, bool is_big_endian = true) {
  std::string bytes;
  for (; count-- > 0; number >>= 8) bytes += static_cast<char>(number);
  if (is_big_endian) std::reverse(bytes.begin(), bytes.end());
  return bytes;
}

const Bytef* data_of(const std::string& text) {
  return reinterpret_cast<const Bytef*>(text.data());
}

// In stored blocks.
std::string as_zlib(const std::string& data) {
  std::string stream = "\x78\x01";
  for (std::size_t at = 0; at < data.size(); at += 0xFFFF) {
    const std::string block = data.substr(at, 0xFFFF);
    stream += at + block.size() == data.size() ? '\1' : '\0';
    stream += bytes_of(block.size(), 2, false) + bytes_of(~block.size(), 2, false) + block;
  }
  return stream + bytes_of(adler32(1, data_of(data), static_cast<uInt>(data.size())), 4);
}

}  // namespace

std::string exif_of(int orientation, bool is_big_endian) {
  const auto number = [&](int value, int count) {
    return bytes_of(static_cast<std::uint64_t>(value), count, is_big_endian);
  };
  const auto entry = [&](int tag, int value) {
    return number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
  };
  return (is_big_endian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) +
         entry(0x0100, 3) + entry(0x0112, orientation) + number(0, 4);
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return bytes_of(data.size(), 4) + body +
         bytes_of(crc32(0, data_of(body), static_cast<uInt>(body.size())), 4);
}

std::string png_of(std::uint32_t width, std::uint32_t height, char depth, char colour_type,
                   const std::string& rows, const std::string& chunks) {
  const std::string header =
      bytes_of(width, 4) + bytes_of(height, 4) + depth + colour_type + bytes_of(0, 3);
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + chunks +
         png_chunk("IDAT", as_zlib(rows)) + png_chunk("IEND", "");
}

std::string png_of(const Image& image, const std::string& chunks) {
  std::string rows;
  for (int y = 0; y < image.height; ++y) (rows += '\0').append(image.at(0, y), image.at(0, y + 1));
  return png_of(static_cast<std::uint32_t>(image.width), static_cast<std::uint32_t>(image.height),
                8, 2, rows, chunks);
}

std::string jpeg_of(const Image& image, const std::string& exif, bool is_progressive) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct encoder{};
  encoder.err = jpeg_std_error(&errors);
  jpeg_create_compress(&encoder);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&encoder, &bytes, &size);
  encoder.image_width = static_cast<JDIMENSION>(image.width);
  encoder.image_height = static_cast<JDIMENSION>(image.height);
  encoder.input_components = 3;
  encoder.in_color_space = JCS_RGB;
  jpeg_set_defaults(&encoder);
  if (is_progressive) jpeg_simple_progression(&encoder);
  jpeg_start_compress(&encoder, TRUE);
  const std::string marker = std::string("Exif\0\0", 6) + exif;
  if (!exif.empty())
    jpeg_write_marker(&encoder, JPEG_APP0 + 1, data_of(marker),
                      static_cast<unsigned>(marker.size()));
  for (int y = 0; y < image.height; ++y) {
    auto* row = const_cast<JSAMPLE*>(image.at(0, y));  // It only reads.
    jpeg_write_scanlines(&encoder, &row, 1);
  }
  jpeg_finish_compress(&encoder);
  std::string file(bytes, bytes + size);
  jpeg_destroy_compress(&encoder);
  std::free(bytes);
  return file;
}

}  // namespace drawing
