// The module that reads pictures. It is apart from the engine, so that only those who scan load it.

#include "scan.hpp"
#include "wasm/call.hpp"
#include "wasm/host.hpp"

using namespace boggle::commands;
using namespace boggle::wasm;

BOGGLE_EXPORT("scan") void scan_picture() {
  serve(nullptr, [](Call& call) {
    scan::Request request;
    read_request(Call::take_request(), request, call);
    host::answer((Json({}, true) << scan::run(request, call)).text);
  });
}
