# For every target in this project, and for none in a project that includes it.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(MSVC)
  # Exceptions pass through the C code of the decoders. It need not warn of the hints that are for other compilers.
  add_compile_options(/utf-8 /permissive- /bigobj /EHsc- /wd4068 /wd5030)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  set(boggle_unoptimised "")
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
  add_compile_options(-Wno-trigraphs)  # Rows of wildcards look like them.
  set(boggle_unoptimised -O0)
endif()
if(BOGGLE_WARNINGS_AS_ERRORS)
  add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # False alarms in GCC 12's own std::string and AVX-512 headers.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-uninitialized)
endif()

# Every x86-64 processor since 2008 counts bits, and each trie step needs it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC AND NOT CMAKE_OSX_ARCHITECTURES)
  add_compile_options(-mpopcnt)
endif()

if(MINGW)
  add_link_options(-static)  # Windows has none of its libraries.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC does not align the stack for AVX there, yet spills as if it did.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
endif()

if(BOGGLE_STATIC)
  string(APPEND CMAKE_EXE_LINKER_FLAGS " -static")
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -fno-rtti -mbulk-memory -msign-ext -mnontrapping-fptoint)
  # A browser downloads the code, so only its busiest loops are built for speed. With -Oz,
  # Emscripten would inline nothing, which is both larger and slower.
  add_compile_options("$<$<CONFIG:Release>:-Oz;-finline-functions>")
  set(boggle_busy $<$<CONFIG:Release>:-O2>)
  add_link_options(-fwasm-exceptions)
endif()

if(BOGGLE_BUILD_FUZZERS)
  # The tests share this build, and tracing each comparison would make them several times slower.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
if(BOGGLE_SANITIZE)
  add_compile_options(-fsanitize=${BOGGLE_SANITIZE} -fno-sanitize-recover=all -O1 -g1 -UNDEBUG)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${BOGGLE_SANITIZE})
endif()
