#include "wasm/call.hpp"

#include <new>
#include <utility>

#include "common/json.hpp"
#include "wasm/host.hpp"

namespace boggle::wasm {

using namespace commands;

Call::Call(const Engine* own) : is_cancelled_(host::is_cancelled()) {
  if (own != nullptr) engine = &kept_.emplace(*own);
  control.cancel = &is_cancelled_;
}

std::string Call::take_text() {
  std::string text;
  host::take(text);
  return text;
}

Value Call::take_request() { return Value::parse(take_text()); }

void Call::tell(const Message& notice) { host::tell((Json() << notice).text); }

void Call::report(const Progress& progress) {
  Json json;
  json.object([&] {
    if (progress.share) json.key("share", *progress.share);
    if (progress.seconds_left) json.key("seconds_left", *progress.seconds_left);
    if (progress.boards > 0) json.key("boards", progress.boards);
    if (progress.best != nullptr) json.key("best", *progress.best);
  });
  host::report(json.text);
  if (host::is_cancelled()) is_cancelled_ = true;
}

void Call::read_data(const std::string& name, const Reader& reader) {
  File file{name};
  host::read_data(name, file.text.emplace());
  read(file, reader);
}

void Call::write(const std::string& name, const std::string& bytes) {
  host::write_file(name, bytes);
}

bool Call::has_own_file(const std::string& name) const { return host::has_file(name); }

void Call::read_own_file(const std::string& name, const Reader& reader) {
  File file;
  host::read_file(name, file.text.emplace(), file.name);
  read(file, reader);
}

void serve(const Engine* engine, const std::function<void(Call&)>& work) {
  try {
    Call call(engine);
    work(call);
    if (*call.control.cancel) call.fall_short(Outcome::stopped, say::cancelled());
    if (call.shortfall) host::fall_short((Json() << *call.shortfall).text);
  } catch (const Error& error) {
    host::refuse((Json() << error.message()).text);
  } catch (const std::bad_alloc&) {
    host::run_out_of_memory();
  } catch (const std::exception& error) {
    host::fail(error.what());
  }
}

}  // namespace boggle::wasm
