#pragma once

#include <cstddef>
#include <streambuf>
#include <string>
#include <string_view>

namespace bindings {

// Reads bytes that outlive it, without copying them.
class ViewBuffer : public std::streambuf {
 public:
  explicit ViewBuffer(std::string_view bytes) {
    char* const start = const_cast<char*>(bytes.data());  // It only reads.
    setg(start, start, start + bytes.size());
  }
};

// Appends to `copy` all that it takes from `source`.
class CopyingBuffer : public std::streambuf {
 public:
  CopyingBuffer(std::streambuf& source, std::string& copy) : source_(source), copy_(copy) {}

 private:
  int_type underflow() override {
    constexpr std::size_t piece = 1 << 16;
    const std::size_t kept = copy_.size();
    copy_.resize(kept + piece);
    copy_.resize(kept + static_cast<std::size_t>(source_.sgetn(&copy_[kept], piece)));
    setg(copy_.data() + kept, copy_.data() + kept, copy_.data() + copy_.size());
    return copy_.size() == kept ? traits_type::eof() : traits_type::to_int_type(copy_[kept]);
  }

  std::streambuf& source_;
  std::string& copy_;
};

}  // namespace bindings
