#pragma once

#include <cstddef>
#include <string_view>

namespace boggle::detail {

inline constexpr std::size_t picture_signature_bytes = 16;

// "PNG", "JPEG", "HEIC" and so on, or empty. No text starts as one of these does.
inline std::string_view picture_format(std::string_view start) {
  using namespace std::string_view_literals;
  const auto has = [&](std::size_t at, std::string_view sign) {
    return at <= start.size() && start.substr(at).starts_with(sign);
  };
  if (has(0, "\x89PNG")) return "PNG";
  if (has(0, "\xFF\xD8\xFF")) return "JPEG";
  if (has(0, "\0"sv) && has(4, "ftypavi")) return "AVIF";
  if (has(0, "\0"sv) && (has(4, "ftyphe") || has(4, "ftypmif") || has(4, "ftypmsf"))) return "HEIC";
  if (has(0, "RIFF") && has(8, "WEBPVP8")) return "WebP";
  if (has(0, "GIF87a") || has(0, "GIF89a")) return "GIF";
  if (has(0, "II*\0"sv) || has(0, "MM\0*"sv)) return "TIFF";
  if (has(0, "BM") && has(6, "\0\0\0\0"sv)) return "BMP";
  return {};
}

}  // namespace boggle::detail
