#pragma once

#include <stdexcept>

#include "c/handles.hpp"

// Turns what a call throws or tells into a status and this thread's messages.
namespace bindings::c {

struct BadCall : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

// `name` is that of the argument.
template <class Value>
Value* needed(Value* pointer, const char* name) {
  if (pointer == nullptr) throw BadCall(std::string("\"") + name + "\" is NULL");
  return pointer;
}

// An empty array may be NULL.
template <class Value>
std::span<Value> needed(Value* first, std::size_t count, const char* name) {
  return count == 0 ? std::span<Value>() : std::span<Value>(needed(first, name), count);
}

template <class Text>
std::vector<Text> needed_texts(const char* const* texts, std::size_t count, const char* name) {
  std::vector<Text> all;
  for (const char* const text : needed(texts, count, name))
    all.emplace_back(std::string_view(needed(text, name)));
  return all;
}

const Arguments& arguments_of(const boggle_options* options) noexcept;
boggle_status status_of(const Call& call) noexcept;
// Inside a handler.
boggle_status status_of_exception(const Call& call) noexcept;

template <class Work>
boggle_status guarded(const boggle_options* options, Work work) noexcept {
  Call call(arguments_of(options));
  try {
    work(call);
    return status_of(call);
  } catch (...) {
    return status_of_exception(call);
  }
}

// `work` fills a new handle, which the caller gets unless it throws.
template <class Handle, class Work>
boggle_status making(Handle** out, const boggle_options* options, Work work) noexcept {
  return guarded(options, [&](Call& call) {
    *needed(out, "the pointer for the result") = nullptr;
    auto made = std::make_unique<Handle>();
    work(call, *made);
    *out = made.release();
  });
}

}  // namespace bindings::c
