#pragma once

#include <memory>
#include <span>

#include "c/handles.hpp"
#include "common/files.hpp"

// Turns what a call throws or tells into a status and this thread's messages.
namespace boggle::c {

using commands::Value;

struct BadCall : Error {
  using Error::Error;
};

// `name` is that of the argument.
template <class Held>
Held* needed(Held* pointer, const char* name) {
  if (pointer == nullptr) throw BadCall(detail::say::null_argument(name));
  return pointer;
}

// An empty array may be NULL.
template <class Held>
std::span<Held> needed(Held* first, std::size_t count, const char* name) {
  return count == 0 ? std::span<Held>() : std::span<Held>(needed(first, name), count);
}

template <class Text>
std::vector<Text> needed_texts(const char* const* texts, std::size_t count, const char* name) {
  std::vector<Text> all;
  for (const char* const text : needed(texts, count, name))
    all.emplace_back(std::string_view(needed(text, name)));
  return all;
}

class Call : public commands::DiskContext {
 public:
  void use(const boggle_solver* solver) { engine = &needed(solver, "solver")->engine; }

  // Takes the options' files, and returns their request.
  const Value& take(const boggle_options* options);

  template <class Request>
  Request request(const boggle_solver* solver, const boggle_options* options) {
    use(solver);
    Request request;
    read_request(take(options), request, *this);
    return request;
  }

  boggle_status status() const noexcept;
  // Inside a handler.
  boggle_status status_of_exception() const noexcept;
};

template <class Work>
boggle_status guarded(Work work) noexcept {
  Call call;
  try {
    work(call);
    return call.status();
  } catch (...) {
    return call.status_of_exception();
  }
}

// `make` returns a new handle, which the caller gets.
template <class Handle, class Make>
boggle_status making(Handle** out, Make make) noexcept {
  return guarded([&](Call& call) {
    *needed(out, "the pointer for the result") = nullptr;
    *out = make(call).release();
  });
}

}  // namespace boggle::c
