// The files of pictures, and the networks' arithmetic.

#include "scan/picture/picture.hpp"

#include <random>

#include "scan/network.hpp"
#include "support/drawing.hpp"
#include "support/helpers.hpp"
#include "support/picture_files.hpp"

namespace picture_test {

using namespace boggle::detail::scanning;
using namespace drawing;
using namespace std::string_literals;

Picture read(const std::string& file) {
  std::istringstream input(file);
  return read_picture(input);
}

std::string refusal_of(const std::string& file) try {
  read(file);
  return "none";
} catch (const boggle::Error& error) {
  return error.message().code() + ": " + error.what();
}

std::vector<int> values_of(const std::string& file) {
  const Image image = read(file).image;
  return {image.values.begin(), image.values.end()};
}

// Each pixel is a digit's grey.
std::string digits_of(const Image& image, int step) {
  std::string digits;
  for (int y = step / 2; y < image.height; y += step) {
    if (y >= step) digits += '/';
    for (int x = step / 2; x < image.width; x += step)
      digits += static_cast<char>('0' + (*image.at(x, y) + 20) / 40);
  }
  return digits;
}

TEST(Picture, FollowsEachOrientation) {
  Image stored{3, 2};
  for (std::size_t i = 0; i < stored.values.size(); ++i)
    stored.values[i] = static_cast<std::uint8_t>(40 * (i / 3 + 1));
  // Those outside 1 to 8 mean nothing.
  const std::array shown = {"123/456",  "123/456",  "321/654",  "654/321",  "456/123",
                            "14/25/36", "41/52/63", "63/52/41", "36/25/14", "123/456"};
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const std::string exif = exif_of(static_cast<int>(i), i % 2 == 0);
    EXPECT_EQ(digits_of(read(jpeg_of(enlarged(stored, 16), exif, i % 3 == 0)).image, 16), shown[i])
        << i;
    EXPECT_EQ(digits_of(read(png_of(stored, png_chunk("eXIf", exif))).image, 1), shown[i]) << i;
  }
  for (std::size_t size = 0; size < 32; ++size)
    EXPECT_EQ(exif_orientation(exif_of(6).substr(0, size)), 1) << size;
}

TEST(Picture, ReadsEachKindOfPng) {
  using testing::ElementsAre;
  EXPECT_THAT(values_of(png_of(2, 1, 1, 0, "\0\x40"s)), ElementsAre(0, 0, 0, 255, 255, 255));
  EXPECT_THAT(values_of(png_of(1, 1, 16, 2, "\0\1\1\2\2\3\3"s)), ElementsAre(1, 2, 3));
  EXPECT_THAT(values_of(png_of(2, 1, 8, 6, "\0\1\2\3\xFF\4\5\6\0"s)),
              ElementsAre(1, 2, 3, 160, 160, 160));
  EXPECT_THAT(values_of(png_of(2, 1, 8, 4, "\0\7\xFF\7\0"s)), ElementsAre(7, 7, 7, 160, 160, 160));
  EXPECT_THAT(values_of(png_of(2, 1, 16, 4, "\0\7\7\xFF\xFF\7\7\0\0"s)),
              ElementsAre(7, 7, 7, 160, 160, 160));
  const std::string palette = png_chunk("PLTE", "\1\2\3\4\5\6") + png_chunk("tRNS", "\0"s);
  EXPECT_THAT(values_of(png_of(2, 1, 4, 3, "\0\x10"s, palette)),
              ElementsAre(4, 5, 6, 160, 160, 160));
}

TEST(Picture, ReadsAnInterlacedPng) {
  std::string file = png_of(2, 2, 8, 0, "\0\x28\0\x50\0\x78\xA0"s);
  file.replace(8, 25, png_chunk("IHDR", file.substr(16, 12) + '\1'));
  EXPECT_EQ(digits_of(read(file).image, 1), "12/34");
}

TEST(Picture, ReadsAJpegThatIsPadded) {
  const std::string file = jpeg_of(picture_of("ab/cd", {.pitch = 8}));
  for (const std::size_t place : {file.find("\xFF\xDB"), file.size() - 2})
    EXPECT_EQ(values_of(std::string(file).insert(place, 200, '\0')), values_of(file)) << place;
}

TEST(Picture, RefusesAFileThatIsCutAnywhere) {
  const Image image = picture_of("ab/cd", {.pitch = 8});
  for (const std::string& file :
       {png_of(image), jpeg_of(image), jpeg_of(image, exif_of(1), true)}) {
    for (std::size_t size = file.size() - 1; size > 8; size -= 7)
      ASSERT_THAT(refusal_of(file.substr(0, size)), testing::StartsWith("picture-cut-off")) << size;
    EXPECT_EQ(refusal_of(file + "what a phone adds after the end"), "none");
  }
}

TEST(Picture, RefusesAFileThatIsDamaged) {
  const Image image = picture_of("ab/cd");
  for (std::string file : {png_of(image), jpeg_of(image)}) {
    file.replace(file.size() / 2, 300, 300, '\0');
    EXPECT_THAT(refusal_of(file),
                testing::AllOf(testing::StartsWith("picture-damaged"), HasSubstr("save it again")));
  }
}

TEST(Picture, DoesNotTakeAJpegsLostEndForPadding) {
  std::string file = jpeg_of(picture_of("ab/cd"));
  const std::size_t lost = file.size() / 2;
  file.replace(file.size() - 2 - lost, lost, 20 * lost, '\0');
  EXPECT_THAT(refusal_of(file), testing::StartsWith("picture-damaged"));
}

TEST(Picture, NamesAnotherFormatAndTheRemedy) {
  for (const auto& [start, format] : {std::pair("\0\0\0\x18"
                                                "ftypheic\0\0\0\0"s,
                                                "HEIC"),
                                      {"\0\0\0\x1C"
                                       "ftypavif\0\0\0\0"s,
                                       "AVIF"},
                                      {"RIFF\1\2\3\4WEBPVP8 ", "WebP"},
                                      {"GIF89a", "GIF"},
                                      {"II*\0"s, "TIFF"},
                                      {"BM\1\2\3\4\0\0\0\0"s, "BMP"},
                                      {"%PDF-1.7", "PDF"}}) {
    EXPECT_THAT(refusal_of(start), testing::AllOf(HasSubstr(format), HasSubstr("JPEG or PNG")));
  }
  EXPECT_THAT(refusal_of(""), testing::StartsWith("empty-picture"));
  EXPECT_THAT(refusal_of("pers/latg/sine/ters"), testing::StartsWith("not-a-picture"));
}

TEST(Picture, RefusesTooManyPixelsBeforeReadingAny) {
  EXPECT_THAT(refusal_of(png_of(9000, 8000, 8, 2, "x")), HasSubstr("9000x8000 pixels"));
  EXPECT_THAT(refusal_of(png_of(0x7FFF'FFFF, 0x7FFF'FFFF, 8, 2, "x")),
              testing::StartsWith("too-many-pixels"));
  std::string jpeg = jpeg_of(plain(8, 8, {}));
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x40\x00\x30\x00"s);
  EXPECT_THAT(refusal_of(jpeg), HasSubstr("12288x16384 pixels"));
}

// Of one layer, against a sum that is written out, for shapes that fill no block evenly.
TEST(Network, AgreesWithANaiveConvolution) {
  std::mt19937 chance(1);
  const auto up_to = [&](unsigned most) { return static_cast<int>(chance() % most) + 1; };
  for (int round = 0; round < 40; ++round) {
    const Network::Layer layer{up_to(4), up_to(4),     3,           up_to(20),
                               up_to(2), up_to(2) - 1, up_to(2) - 1};
    std::string bytes = "BGNN\1\1";
    for (const int number :
         {layer.height, layer.width, 3, layer.outputs, layer.stride, layer.pad_y, layer.pad_x})
      bytes += static_cast<char>(number);
    const auto scale_of = [](int output) { return static_cast<float>(output + 1) / 64; };
    for (int i = 0; i < 2 * layer.outputs; ++i) {  // The scales, and then the biases.
      const float number = scale_of(i);
      bytes.append(reinterpret_cast<const char*>(&number), 4);
    }
    const int weight_count = layer.height * layer.width * 3 * layer.outputs;
    const char* const weights =
        &*bytes.insert(bytes.end(), static_cast<std::size_t>(weight_count), 0);
    std::generate(bytes.begin() + (weights - bytes.data()), bytes.end(),
                  [&] { return static_cast<char>(chance()); });

    // Half of each channel is 0 and half 72, so that it is standardised to -0.9 and 0.9.
    Image image{2 * up_to(3) + 2, up_to(5) + 3};
    for (int i = 0; i < image.width * image.height / 2; ++i) {
      for (int channel = 0; channel < 3; ++channel) image.at(2 * i + up_to(2) - 1, 0)[channel] = 72;
    }
    const Features found = Network(bytes)(image);
    ASSERT_EQ(found.width, (image.width + 2 * layer.pad_x - layer.width) / layer.stride + 1);
    ASSERT_EQ(found.height, (image.height + 2 * layer.pad_y - layer.height) / layer.stride + 1);
    for (int pixel = 0; pixel < found.width * found.height; ++pixel) {
      for (int output = 0; output < layer.outputs; ++output) {
        double sum = 0;
        for (int tap = 0; tap < layer.height * layer.width * 3; ++tap) {
          const int x = pixel % found.width * layer.stride + tap / 3 % layer.width - layer.pad_x;
          const int y = pixel / found.width * layer.stride + tap / 3 / layer.width - layer.pad_y;
          if (x < 0 || y < 0 || x >= image.width || y >= image.height) continue;
          sum += (image.at(x, y)[tap % 3] - 36) / 40.0 *
                 static_cast<signed char>(weights[tap * layer.outputs + output]);
        }
        ASSERT_NEAR(found.at(pixel, 0)[output],
                    sum * scale_of(output) + scale_of(layer.outputs + output), 0.01);
      }
    }
  }
}

}  // namespace picture_test
