// The direct paths to scores, which cannot wait for JSON.

#include <array>
#include <list>
#include <sstream>

#include "module.hpp"
#include "score.hpp"

namespace boggle::python {
namespace {

using commands::Value;

// Some of the boards of one call. Their texts and native boards stay where they lie.
class Batch {
 public:
  Batch(Call& call, nb::tuple boards, std::size_t first_index)
      : call_(call),
        size_(call.read<commands::score::Request>().size),
        first_index_(first_index),
        objects_(std::move(boards)) {
    boards_.reserve(objects_.size());
    for (const nb::handle board : objects_) {
      const auto text = view_of(board);
      boards_.push_back(text ? GivenBoard(*text) : &board_of(board));
      tiles_ += text ? text->size() : tiles_on(*std::get<const Board*>(boards_.back()));
    }
  }

  // Threads would take longer to start than it does.
  bool is_light() const { return tiles_ < 2000; }

  std::vector<Score> score() const {
    if (is_light()) call_.control.threads = 1;
    return call_.run([&] { return commands::score::many(boards_, size_, call_, first_index_); });
  }

 private:
  static std::size_t tiles_on(const Board& board) {
    return static_cast<std::size_t>(board.size().rows) *
           static_cast<std::size_t>(board.size().columns);
  }

  const Board& board_of(nb::handle object) try {
    const Value given = converter_.value_of(object);
    if (const auto* const board = given.as<const Board*>()) return **board;
    return read_.emplace_back(commands::read_board(given, size_, call_));
  } catch (const Error& error) {
    throw error.at(detail::concat("boards[", first_index_ + boards_.size(), "]"));
  }

  Call& call_;
  std::optional<Size> size_;
  std::size_t first_index_;
  nb::tuple objects_;
  Converter converter_;
  std::list<Board> read_;
  std::vector<GivenBoard> boards_;
  std::size_t tiles_ = 0;
};

// Each score is two native 64-bit numbers.
void append(std::string& bytes, const Score& score) {
  const std::array totals = {score.points, static_cast<std::int64_t>(score.words)};
  bytes.append(reinterpret_cast<const char*>(totals.data()), sizeof totals);
}

// The totals and the news. A Call that Python made would cost a tenth of the time.
nb::tuple score_one(const commands::Engine& engine, nb::handle board, const nb::dict& options) {
  Call call(&engine, options, nb::none());
  Converter converter;
  auto request = call.read<commands::OneBoard>();
  request.given = converter.value_of(board);
  const Score score = call.run([&] { return commands::score::one(request.load(call), call); });
  return nb::make_tuple(nb::make_tuple(score.points, score.words), call.take_news());
}

nb::bytes score_batch(const Batch& batch) {
  const std::vector<Score> scores = batch.score();
  std::string bytes;
  bytes.reserve(scores.size() * 2 * sizeof(std::int64_t));
  for (const Score& score : scores) append(bytes, score);
  return nb::bytes(bytes.data(), bytes.size());
}

nb::bytes score_file(Call& call) {
  const auto write = [](std::string& out, std::string_view /*given*/, const Board& /*board*/,
                        const Score& score) { append(out, score); };
  std::ostringstream output;
  call.run(
      [&] { commands::score::stream(call.read<commands::score::Request>(), call, output, write); });
  const std::string bytes = std::move(output).str();
  return nb::bytes(bytes.data(), bytes.size());
}

}  // namespace

void bind_scoring(nb::module_& module) {
  module.def("score", score_one, nb::arg(), nb::arg().none(), nb::arg())
      .def("score_file", score_file);
  nb::class_<Batch>(module, "Batch")
      .def(nb::init<Call&, nb::tuple, std::size_t>(), nb::keep_alive<1, 2>())
      .def("is_light", &Batch::is_light)
      .def("score", score_batch);
}

}  // namespace boggle::python
