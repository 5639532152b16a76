#include <algorithm>
#include <array>
#include <cstdio>  // libjpeg's header needs it first.
#include <memory>

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "scan/picture/picture.hpp"
#include "text/catalogue.hpp"

namespace boggle::detail::scanning {
namespace {

// libjpeg asks only that this does not return.
[[noreturn]] void refuse_jpeg(j_common_ptr decoder) {
  if (decoder->err->msg_code == JWRN_JPEG_EOF) throw Error(say::picture_cut_off("JPEG"));
  if (decoder->err->msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
  std::array<char, JMSG_LENGTH_MAX> cause{};
  decoder->err->format_message(decoder, cause.data());
  throw Error(say::picture_damaged("JPEG", cause.data()));
}

// Bytes that are left over after a scan are a sign of damage in it, unless they are few, or zeros.
// Zeros that start well within the scan have taken the place of its end.
bool is_padding(const jpeg_decompress_struct& decoder) {
  constexpr int few = 16;  // More than libjpeg reads ahead, and fewer than any header has.
  const int count = decoder.err->msg_parm.i[0];
  const JOCTET* const start = decoder.src->next_input_byte - count;
  const auto are_zeros = [](const JOCTET* bytes, int size) {
    return std::count(bytes, bytes + size, 0) == size;
  };
  return decoder.input_scan_number == 0 || count < few ||
         (are_zeros(start, count) && !are_zeros(start - few, few));
}

// After most warnings libjpeg would make pixels up. Those named here come from sound cameras too.
void heed_warning(j_common_ptr decoder, int level) {
  const jpeg_error_mgr& error = *decoder->err;
  if (error.msg_code == JWRN_EXTRANEOUS_DATA &&
      is_padding(*reinterpret_cast<j_decompress_ptr>(decoder)))
    return;
  const bool is_quirk = error.msg_code == JWRN_JFIF_MAJOR || error.msg_code == JWRN_ADOBE_XFORM ||
                        error.msg_code == JWRN_NOT_SEQUENTIAL;
  if (level < 0 && !is_quirk) refuse_jpeg(decoder);
}

// A few bytes can ask for another pass over the whole picture. Real files have about ten.
void limit_passes(j_common_ptr decoder) {
  if (reinterpret_cast<j_decompress_ptr>(decoder)->input_scan_number > 64)
    throw Error(say::picture_damaged("JPEG", "it has too many scans"));
}

int orientation_of(const jpeg_decompress_struct& decoder) {
  constexpr std::string_view heading("Exif\0\0", 6);
  for (jpeg_saved_marker_ptr marker = decoder.marker_list; marker != nullptr;
       marker = marker->next) {
    const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
    if (data.starts_with(heading)) return exif_orientation(data.substr(heading.size()));
  }
  return 1;
}

}  // namespace

Picture decode_jpeg(std::string_view file) {
  jpeg_error_mgr errors{};
  jpeg_progress_mgr progress{};
  jpeg_decompress_struct decoder{};
  decoder.err = jpeg_std_error(&errors);
  errors.error_exit = refuse_jpeg;
  errors.emit_message = heed_warning;
  progress.progress_monitor = limit_passes;
  const std::unique_ptr<jpeg_decompress_struct, void (*)(j_decompress_ptr)> owner(
      &decoder, jpeg_destroy_decompress);
  jpeg_create_decompress(&decoder);
  decoder.progress = &progress;
  jpeg_mem_src(&decoder, reinterpret_cast<const unsigned char*>(file.data()),
               static_cast<unsigned>(file.size()));
  jpeg_save_markers(&decoder, JPEG_APP0 + 1, 0xFFFF);
  jpeg_read_header(&decoder, TRUE);
  if (decoder.num_components == 4) throw Error(say::other_picture_format("CMYK JPEG"));

  const int reduction = reduction_for(decoder.image_width, decoder.image_height);
  decoder.scale_num = 1;
  decoder.scale_denom = static_cast<unsigned>(reduction);
  decoder.out_color_space = JCS_RGB;
  jpeg_start_decompress(&decoder);
  Picture picture{{static_cast<int>(decoder.output_width), static_cast<int>(decoder.output_height)},
                  reduction,
                  orientation_of(decoder)};
  for (int y = 0; y < picture.image.height; ++y) {
    JSAMPROW row = picture.image.at(0, y);
    jpeg_read_scanlines(&decoder, &row, 1);
  }
  jpeg_finish_decompress(&decoder);
  return picture;
}

}  // namespace boggle::detail::scanning
