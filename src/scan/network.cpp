#include "scan/network.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstring>
#include <string>

namespace boggle::detail::builtin_bytes {
std::string finder();
std::string tiles();
std::string lines();
std::string marks();
}  // namespace boggle::detail::builtin_bytes

namespace boggle::detail::scanning {

namespace {

// Every processor that is served has vectors of four, and gains little from wider ones.
#ifdef __GNUC__
using Four = float __attribute__((vector_size(16)));
#else
struct Four {
  std::array<float, 4> lanes;
  float operator[](std::size_t i) const { return lanes[i]; }
  Four operator*(float by) const {
    return {lanes[0] * by, lanes[1] * by, lanes[2] * by, lanes[3] * by};
  }
  void operator+=(const Four& other) {
    for (std::size_t i = 0; i < 4; ++i) lanes[i] += other[i];
  }
};
#endif

constexpr int output_block = 8;

Four four_at(const float* values) {
  Four four;
  std::memcpy(&four, values, sizeof four);
  return four;
}

// A block of outputs of one pixel.
struct Sums {
  Four low;
  Four high;

  void add(const Sums& weights, float input) {
    low += weights.low * input;
    high += weights.high * input;
  }
};

Sums sums_at(const float* values) { return {four_at(values), four_at(values + 4)}; }

Features padded(const Features& input, int x, int y) {
  Features wider{input.width + 2 * x, input.height + 2 * y, input.channels};
  for (int row = 0; row < input.height; ++row)
    std::copy(input.at(0, row), input.at(0, row + 1), wider.at(x, row + y));
  return wider;
}

// Four pixels at a time, so that their sums fill the registers and share each load of weights.
Features convolved(const Features& input, const Network::Layer& layer) {
  Features output{(input.width - layer.width) / layer.stride + 1,
                  (input.height - layer.height) / layer.stride + 1,
                  static_cast<int>(layer.biases.size())};
  const int pixels = output.width * output.height;
  const std::size_t run = input.offset_of(layer.width, 0);
  for (int first = 0; first < pixels; first += 4) {
    const auto window = [&](int nth) {
      const int pixel = std::min(first + nth, pixels - 1);
      return input.at(pixel % output.width * layer.stride, pixel / output.width * layer.stride);
    };
    const std::array<const float*, 4> windows = {window(0), window(1), window(2), window(3)};
    const float* weights = layer.weights.data();
    for (int block = 0; block < output.channels; block += output_block) {
      Sums a = sums_at(layer.biases.data() + block);
      Sums b = a;
      Sums c = a;
      Sums d = a;
      for (int row = 0; row < layer.height; ++row) {
        const std::size_t start = input.offset_of(0, row);
        for (std::size_t i = start; i < start + run; ++i, weights += output_block) {
          const Sums these = sums_at(weights);
          a.add(these, windows[0][i]);
          b.add(these, windows[1][i]);
          c.add(these, windows[2][i]);
          d.add(these, windows[3][i]);
        }
      }
      int pixel = first;
      for (const Sums& sums : {a, b, c, d})
        std::memcpy(output.at(std::min(pixel++, pixels - 1), 0) + block, &sums, sizeof sums);
    }
  }
  return output;
}

// It loses its mean colour, and has about the same contrast as any other image.
Features standardised(const Image& image) {
  std::array<double, 3> means{};
  double variance = 0;
  for (std::size_t channel = 0; channel < 3; ++channel) {
    std::uint64_t sum = 0;
    std::uint64_t squares = 0;
    for (std::size_t i = channel; i < image.values.size(); i += 3) {
      sum += image.values[i];
      squares += std::uint64_t{image.values[i]} * image.values[i];
    }
    const double pixels = image.width * image.height;
    means[channel] = static_cast<double>(sum) / pixels;
    variance += (static_cast<double>(squares) / pixels - means[channel] * means[channel]) / 3;
  }
  const double gain = 1 / (std::sqrt(std::max(0.0, variance)) + 4);
  Features features{image.width, image.height};
  for (std::size_t i = 0; i < image.values.size(); ++i)
    features.values[i] = static_cast<float>((image.values[i] - means[i % 3]) * gain);
  return features;
}

Network::Layer take_layer(std::string_view& bytes) {
  const auto byte = [&](std::size_t at) -> int { return static_cast<unsigned char>(bytes[at]); };
  Network::Layer layer{byte(0), byte(1), byte(2), byte(3), byte(4), byte(5), byte(6)};
  const auto outputs = static_cast<std::size_t>(layer.outputs);
  const int taps = layer.height * layer.width * layer.inputs;
  const auto weights_each = static_cast<std::size_t>(taps);
  std::vector<float> scales(outputs);
  layer.biases.resize((outputs + output_block - 1) / output_block * output_block);
  layer.weights.resize(weights_each * layer.biases.size());
  std::memcpy(scales.data(), bytes.data() + 7, 4 * outputs);
  std::memcpy(layer.biases.data(), bytes.data() + 7 + 4 * outputs, 4 * outputs);
  bytes.remove_prefix(7 + 8 * outputs);
  for (std::size_t i = 0; i < weights_each * outputs; ++i) {
    const std::size_t output = i % outputs;
    layer.weights[(output / output_block * weights_each + i / outputs) * output_block +
                  output % output_block] =
        scales[output] * static_cast<float>(static_cast<signed char>(bytes[i]));
  }
  bytes.remove_prefix(weights_each * outputs);
  return layer;
}

template <std::string (*bytes)()>
const Network& built_in() {
  static const Network network(bytes());
  return network;
}

}  // namespace

const Network& Network::finder() { return built_in<builtin_bytes::finder>(); }
const Network& Network::tiles() { return built_in<builtin_bytes::tiles>(); }
const Network& Network::lines() { return built_in<builtin_bytes::lines>(); }
const Network& Network::marks() { return built_in<builtin_bytes::marks>(); }

Network::Network(std::string_view bytes) {
  assert(bytes.starts_with("BGNN\1"));
  const int count = static_cast<unsigned char>(bytes[5]);
  bytes.remove_prefix(6);
  for (int i = 0; i < count; ++i) layers_.push_back(take_layer(bytes));
}

Features Network::operator()(const Image& image) const {
  Features features = standardised(image);
  for (const Layer& layer : layers_) {
    assert(features.channels == layer.inputs);
    features = convolved(padded(features, layer.pad_x, layer.pad_y), layer);
    if (&layer == &layers_.back()) break;
    for (float& value : features.values) value = std::max(value, 0.0F);
  }
  return features;
}

std::vector<double> softmax(const float* outputs, int count) {
  const double greatest = *std::max_element(outputs, outputs + count);
  std::vector<double> shares(outputs, outputs + count);
  double sum = 0;
  for (double& share : shares) sum += share = std::exp(share - greatest);
  for (double& share : shares) share /= sum;
  return shares;
}

}  // namespace boggle::detail::scanning
