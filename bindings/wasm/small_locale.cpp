// The first stream builds the whole classic locale, whose dates, money and wide characters are a
// fifteenth of the module. The engine's streams only carry bytes and read a number. So the linker
// puts these in the place of std::locale's members: see CMakeLists.txt.

#include <cstdlib>
#include <locale>

namespace boggle::wasm {
namespace {

template <class Facet>
const std::locale::facet* facet_if(const std::locale::id& id) {
  static const Facet* const facet = new Facet;
  return &id == &Facet::id ? facet : nullptr;
}

}  // namespace

#define BOGGLE_REPLACES(member) asm("__wrap__ZN" member)

// A locale holds nothing.
void* construct(void* locale) BOGGLE_REPLACES("St3__26localeC1Ev");
void* copy(void* locale, const void* other) BOGGLE_REPLACES("St3__26localeC1ERKS0_");
void* assign(void* locale, const void* other) BOGGLE_REPLACES("St3__26localeaSERKS0_");
void* destroy(void* locale) BOGGLE_REPLACES("St3__26localeD1Ev");
const std::locale& classic() BOGGLE_REPLACES("St3__26locale7classicEv");
const std::locale::facet* use_facet(const void* locale, const std::locale::id& id)
    BOGGLE_REPLACES("KSt3__26locale9use_facetERNS0_2idE");

void* construct(void* locale) { return locale; }
void* copy(void* locale, const void* /*other*/) { return locale; }
void* assign(void* locale, const void* /*other*/) { return locale; }
void* destroy(void* locale) { return locale; }

const std::locale& classic() {
  static const std::locale only;
  return only;
}

const std::locale::facet* use_facet(const void* /*locale*/, const std::locale::id& id) {
  for (const auto find :
       {facet_if<std::ctype<char>>, facet_if<std::numpunct<char>>, facet_if<std::num_get<char>>}) {
    if (const std::locale::facet* const facet = find(id)) return facet;
  }
  std::abort();
}

}  // namespace boggle::wasm
