#include <png.h>

#include <algorithm>
#include <new>

#include "scan/picture/picture.hpp"
#include "text/catalogue.hpp"

namespace boggle::detail::scanning {
namespace {

// libpng asks only that this does not return.
[[noreturn]] void refuse_png(png_structp /*decoder*/, png_const_charp cause) {
  throw Error(say::picture_damaged("PNG", cause));
}

void take_bytes(png_structp decoder, png_bytep bytes, std::size_t size) {
  std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(decoder));
  if (size > rest.size()) throw Error(say::picture_cut_off("PNG"));
  std::copy_n(rest.data(), size, reinterpret_cast<char*>(bytes));
  rest.remove_prefix(size);
}

struct PngDecoder {
  png_structp state = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse_png,
                                             [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(state);

  PngDecoder() = default;
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&state, &info, nullptr); }
};

// What is transparent becomes grey, on which both dark and light letters show.
void ask_for_rgb(png_structp decoder) {
  const png_color_16 grey{0, 160, 160, 160, 160};
  png_set_expand(decoder);
  png_set_strip_16(decoder);
  png_set_gray_to_rgb(decoder);
  png_set_background_fixed(decoder, &grey, PNG_BACKGROUND_GAMMA_SCREEN, 0, PNG_FP_1);
}

}  // namespace

Picture decode_png(std::string_view file) {
  const PngDecoder png;
  if (png.info == nullptr) throw std::bad_alloc();
  png_set_read_fn(png.state, &file, take_bytes);
  png_set_user_limits(png.state, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // Ours has the better message.
  // Text and colour profiles are of no use here, and may unpack to a great size.
  png_set_keep_unknown_chunks(png.state, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
  png_set_keep_unknown_chunks(png.state, PNG_HANDLE_CHUNK_AS_DEFAULT,
                              reinterpret_cast<png_const_bytep>("eXIf"), 1);
  png_read_info(png.state, png.info);
  const png_uint_32 width = png_get_image_width(png.state, png.info);
  const png_uint_32 height = png_get_image_height(png.state, png.info);
  const int reduction = reduction_for(width, height);

  ask_for_rgb(png.state);
  const int passes = png_set_interlace_handling(png.state);
  png_read_update_info(png.state, png.info);
  Picture picture{{static_cast<int>(width), static_cast<int>(height)}};
  for (int pass = 0; pass < passes; ++pass) {
    for (int y = 0; y < picture.image.height; ++y)
      png_read_row(png.state, picture.image.at(0, y), nullptr);
  }
  png_bytep exif = nullptr;
  if (png_uint_32 size = 0; png_get_eXIf_1(png.state, png.info, &size, &exif) != 0)
    picture.orientation = exif_orientation({reinterpret_cast<const char*>(exif), size});
  png_read_end(png.state, nullptr);
  for (; picture.reduction < reduction; picture.reduction *= 2)
    picture.image = halved(picture.image);
  return picture;
}

}  // namespace boggle::detail::scanning
