#include <iterator>

#include "fuzz.hpp"
#include "support/picture_files.hpp"

// Random bytes would seldom be a picture, so they are the EXIF data of a small one, or overwrite
// it.
void fuzz(std::istream& input, boggle::Language /*language*/) {
  const std::string bytes(std::istreambuf_iterator<char>(input), {});
  const drawing::Image image{19, 10};
  std::string file = bytes.size() % 3 == 0
                         ? drawing::png_of(image, drawing::png_chunk("eXIf", bytes))
                         : drawing::jpeg_of(image, bytes, bytes.size() % 3 == 1);
  for (std::size_t i = 0; i + 2 < bytes.size() && i < 9 && bytes[0] % 2 == 0; i += 3) {
    const auto byte = [&](std::size_t at) -> std::size_t {
      return static_cast<unsigned char>(bytes[at]);
    };
    file[(byte(i) << 8 | byte(i + 1)) % file.size()] = bytes[i + 2];
  }
  std::istringstream picture(file);
  boggle::scan(picture, "picture");
}
