#pragma once

#include <memory>
#include <utility>

namespace boggle {

// The library's way into the private parts of its public classes.
struct Internals {
  static auto& index(auto& language) { return language.index_; }

  static auto& size(auto& board) { return board.size_; }
  static auto& language(auto& board) { return board.language_; }
  static auto& tiles(auto& board) { return board.tiles_; }
  static auto& compounds(auto& board) { return board.compounds_; }

  static auto& data(const auto& dictionary) { return *dictionary.data_; }
  static auto& engine(auto& solver) { return solver.state_->engine; }

  template <class Public, class... Parts>
  static Public make(Parts... parts) {
    using Data = typename Public::Data;
    return Public(std::make_shared<const Data>(Data{std::move(parts)...}));
  }
};

}  // namespace boggle
