#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>
#include <vector>

#include "text/catalogue.hpp"
#include "text/gzip.hpp"

namespace boggle::detail {
namespace {

class GzipBuffer : public std::streambuf {
 public:
  GzipBuffer(std::string start, std::streambuf& rest, std::string_view name)
      : packed_(std::move(start)), rest_(rest), name_(name) {
    constexpr int gzip_only = 16;
    if (inflateInit2(&stream_, MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
    offer_packed();
  }
  GzipBuffer(const GzipBuffer&) = delete;
  GzipBuffer& operator=(const GzipBuffer&) = delete;
  ~GzipBuffer() override { inflateEnd(&stream_); }

 private:
  int_type underflow() override {
    stream_.next_out = reinterpret_cast<Bytef*>(unpacked_.data());
    stream_.avail_out = static_cast<uInt>(unpacked_.size());
    while (stream_.avail_out == unpacked_.size()) {
      if (between_files_ && !skip_padding()) return traits_type::eof();
      const int status = inflate(&stream_, Z_NO_FLUSH);
      between_files_ = status == Z_STREAM_END;
      if (between_files_) {
        inflateReset(&stream_);  // Files may have been joined.
      } else if (status == Z_MEM_ERROR) {
        throw std::bad_alloc();
      } else if (status != Z_OK && status != Z_BUF_ERROR) {
        throw Error(say::gzip_damaged(), name_);
      } else if (status == Z_BUF_ERROR && !read_packed()) {
        throw Error(say::gzip_cut_off(), name_);
      }
    }
    setg(unpacked_.data(), unpacked_.data(), reinterpret_cast<char*>(stream_.next_out));
    return traits_type::to_int_type(unpacked_[0]);
  }

  std::streamsize showmanyc() override { return rest_.in_avail() > 0 ? 1 : 0; }

  // Returns false at the end.
  bool skip_padding() {
    while (stream_.avail_in > 0 || read_packed()) {
      if (*stream_.next_in != 0) return true;
      ++stream_.next_in;
      --stream_.avail_in;
    }
    return false;
  }

  bool read_packed() {
    if (rest_.sgetc() == traits_type::eof()) return false;
    const auto wanted = std::clamp<std::streamsize>(rest_.in_avail(), 1, 1 << 15);
    packed_.resize(static_cast<std::size_t>(wanted));
    packed_.resize(static_cast<std::size_t>(rest_.sgetn(packed_.data(), wanted)));
    offer_packed();
    return true;
  }

  void offer_packed() {
    stream_.next_in = reinterpret_cast<Bytef*>(packed_.data());
    stream_.avail_in = static_cast<uInt>(packed_.size());
  }

  std::string packed_;
  std::streambuf& rest_;
  std::string name_;
  z_stream stream_{};
  std::vector<char> unpacked_ = std::vector<char>(std::size_t{1} << 15);
  bool between_files_ = false;
};

}  // namespace

std::unique_ptr<std::streambuf> unpacking(std::string start, std::streambuf& rest,
                                          std::string_view name) {
  return std::make_unique<GzipBuffer>(std::move(start), rest, name);
}

}  // namespace boggle::detail
