# For every target in this project, and for none in a project that includes it.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
add_compile_options(-Wno-trigraphs)  # Rows of wildcards look like them.
if(BOGGLE_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # False alarms in GCC 12's own std::string and AVX-512 headers.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-uninitialized)
endif()

# Every x86-64 processor since 2008 counts bits, and each trie step needs it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mpopcnt)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

if(BOGGLE_BUILD_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
if(BOGGLE_SANITIZE)
  add_compile_options(-fsanitize=${BOGGLE_SANITIZE} -fno-sanitize-recover=all -O1 -g1 -UNDEBUG)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${BOGGLE_SANITIZE})
endif()

# Reading these again for each file is much of a build. GCC goes without, since it then warns of
# its own std::string. So its build still finds a missing include.
function(boggle_precompile_headers target)
  if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <bit> <chrono>
      <functional> <istream> <map> <memory> <optional> <span> <string> <unordered_map> <vector> ${ARGN})
  endif()
endfunction()
