#pragma once

#include <cassert>
#include <cstddef>
#include <memory>
#include <utility>

namespace boggle::detail {

// An immutable array that is either built at run time and shared, or lies in the binary.
template <class T>
class Table {
 public:
  Table() = default;
  Table(const T* data, std::size_t size) : data_(data), size_(size) {}

  template <class Container>
  static Table owning(Container container) {
    auto owner = std::make_shared<const Container>(std::move(container));
    Table table(owner->data(), owner->size());
    table.owner_ = std::move(owner);
    return table;
  }

  const T* data() const { return data_; }
  std::size_t size() const { return size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  const T& operator[](std::size_t index) const {
    assert(index < size_);
    return data_[index];
  }

 private:
  const T* data_ = nullptr;
  std::size_t size_ = 0;
  std::shared_ptr<const void> owner_;
};

}  // namespace boggle::detail
