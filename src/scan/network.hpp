#pragma once

#include <string_view>
#include <vector>

#include "scan/picture/image.hpp"

namespace boggle::detail::scanning {

using Features = Raster<float>;

// Convolutions, each but the last followed by a rectifier. data/reader/README.md describes the four
// that there are, and their bytes.
class Network {
 public:
  static const Network& finder();
  static const Network& tiles();
  static const Network& lines();
  static const Network& marks();

  // Its channels are those of the last layer, and then some that are of no use.
  Features operator()(const Image& image) const;

  struct Layer {
    int height, width, inputs, outputs, stride, pad_y, pad_x;
    std::vector<float> biases{};
    std::vector<float> weights{};  // By block of outputs, row, column, input and output.
  };

  // The bytes are trusted, since they are built in.
  explicit Network(std::string_view bytes);

 private:
  std::vector<Layer> layers_;
};

// The probabilities that the first `count` outputs of a pixel stand for.
std::vector<double> softmax(const float* outputs, int count);

}  // namespace boggle::detail::scanning
