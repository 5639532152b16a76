include_directories(. ${PROJECT_SOURCE_DIR}/include)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)  # Users may link it into a shared library.
endif()
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# A source that suits only some builds is added further down.
file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(disk_|gzip_|unicode_|wasm_simd|builtin_)|^scan/")

# What the baker of the built-in list needs too.
set(base_sources text/alphabet.cpp text/error.cpp text/language.cpp text/message.cpp
  text/normalizer.cpp text/printable.cpp text/strings.cpp text/utf8.cpp words/lexicon_builder.cpp
  words/pack/automaton.cpp words/pack/automaton_writer.cpp words/pack/fields.cpp
  words/pack/pack.cpp words/pack/unpack.cpp words/trie.cpp)
list(REMOVE_ITEM sources ${base_sources})
add_library(boggle_base OBJECT ${base_sources})
add_library(boggle STATIC $<TARGET_OBJECTS:boggle_base> ${sources})
add_dependencies(boggle_base boggle_layers)
add_library(boggle::boggle ALIAS boggle)
target_compile_features(boggle PUBLIC cxx_std_20)
target_link_libraries(boggle PRIVATE $<BUILD_INTERFACE:${boggle_nlohmann_json}>)
target_compile_definitions(boggle PRIVATE BOGGLE_VERSION="${PROJECT_VERSION}")
target_include_directories(boggle INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# WebAssembly has its host's Unicode tables, gzip, disk and packs, and no threads.
if(EMSCRIPTEN)
  target_sources(boggle_base PRIVATE text/unicode_browser.cpp)
  target_sources(boggle PRIVATE text/gzip_browser.cpp prove/disk_browser.cpp
    words/builtin_browser.cpp)
  # One SIMD instruction anywhere makes an older browser refuse a whole module. So a module that
  # wants that kernel links these, which take the place of the library's own list of kernels.
  add_library(boggle_wasm_simd OBJECT search/frontier/kernels/kernel.cpp
    search/frontier/kernels/wasm_simd.cpp)
  target_compile_options(boggle_wasm_simd PRIVATE -msimd128 ${boggle_busy})
  target_compile_options(boggle_base PRIVATE ${boggle_busy})
  set_source_files_properties(search/frontier/kernels/portable.cpp search/lazy/lazy_search.cpp
    search/lazy/path_lists.cpp PROPERTIES COMPILE_OPTIONS ${boggle_busy})
else()
  target_sources(boggle PRIVATE text/gzip_zlib.cpp prove/disk_native.cpp)
  target_sources(boggle_base PRIVATE text/unicode_utf8proc.cpp)
  target_link_libraries(boggle_base PRIVATE ${boggle_utf8proc})
  target_link_libraries(boggle PRIVATE ${boggle_utf8proc} Threads::Threads ${boggle_ZLIB})
endif()

# The reader of pictures is an object of its own, so that only a program that scans needs the decoders.
# In WebAssembly only its own module links it.
file(GLOB_RECURSE scan_sources CONFIGURE_DEPENDS scan/*.cpp)
add_library(boggle_scan OBJECT ${scan_sources})
set_target_properties(boggle_scan PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(boggle_scan PRIVATE ${boggle_JPEG} ${boggle_PNG})
if(EMSCRIPTEN)
  target_compile_options(boggle_scan PRIVATE -msimd128 ${boggle_busy})
else()
  target_sources(boggle PRIVATE $<TARGET_OBJECTS:boggle_scan>)
  foreach(decoder IN ITEMS ${boggle_JPEG} ${boggle_PNG})
    if(TARGET ${decoder})
      target_link_libraries(boggle PRIVATE $<BUILD_INTERFACE:${decoder}>
        $<INSTALL_INTERFACE:$<TARGET_NAME_IF_EXISTS:${decoder}>>)
    else()
      target_link_libraries(boggle PRIVATE ${decoder})
    endif()
  endforeach()
endif()

# The reader's networks, and the built-in list: its files, and from the newest pack its tables,
# where the baker can run.
set(data ${PROJECT_SOURCE_DIR}/data)
set(builtin_files ${data}/english/rude.txt)
if(NOT EMSCRIPTEN)
  list(APPEND builtin_files ${data}/packs/en-1.pack ${data}/packs/en-3.pack)
endif()
file(GLOB networks ${data}/reader/*.bin)
foreach(file IN LISTS builtin_files networks)
  get_filename_component(name ${file} NAME_WE)
  string(REPLACE - _ name ${name})
  boggle_embed(bytes ${file})
  configure_file(words/builtin_bytes.cpp.in ${name}_bytes.cpp @ONLY)
  list(APPEND made_sources ${CMAKE_CURRENT_BINARY_DIR}/${name}_bytes.cpp)
endforeach()
if(boggle_runs_programs)
  add_executable(boggle_baker words/builtin_baker.cpp)
  target_link_libraries(boggle_baker PRIVATE boggle_base ${boggle_utf8proc})
  add_custom_command(OUTPUT builtin_tables.cpp
    COMMAND boggle_baker ${data}/packs/en-3.pack builtin_tables.cpp
    DEPENDS boggle_baker ${data}/packs/en-3.pack)
  list(APPEND made_sources ${CMAKE_CURRENT_BINARY_DIR}/builtin_tables.cpp)
else()
  target_sources(boggle PRIVATE words/builtin_unbaked.cpp)
endif()
set_source_files_properties(${made_sources} PROPERTIES COMPILE_OPTIONS -w)
target_sources(boggle PRIVATE ${made_sources})

get_target_property(sources boggle SOURCES)
list(FILTER sources INCLUDE REGEX "^[a-z]+/")

# Most of a build goes to the standard library's templates, once for each file. So under
# CMAKE_UNITY_BUILD there are only a few files: enough for two cores.
set_target_properties(boggle_base PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(boggle PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  if(source MATCHES "/kernel.cpp")
    continue()  # WebAssembly replaces it.
  elseif(WIN32 AND source MATCHES "/processor_time.cpp")
    continue()  # The macros of windows.h take ordinary names.
  elseif(source MATCHES "^(search|scoring|game|cover|stream|stats)/")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP searching)
  else()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP others)
  endif()
endforeach()
