include_directories(. ${PROJECT_SOURCE_DIR}/include)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)  # Users may link it into a shared library.
endif()
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# The layers that the baker of the built-in list needs too.
add_library(boggle_base OBJECT
  text/alphabet.cpp
  text/folder.cpp
  text/strings.cpp
  text/text_reader.cpp
  text/utf8.cpp
  words/list_reader.cpp
  words/trie.cpp
  words/word_pile.cpp)

add_library(boggle STATIC
  $<TARGET_OBJECTS:boggle_base>
  board/board.cpp
  board/board_reader.cpp
  board/tile_reader.cpp
  game/game.cpp
  game/rules.cpp
  game/solver.cpp
  make/annealer.cpp
  make/board_maker.cpp
  make/dice.cpp
  make/generate.cpp
  make/inspector.cpp
  make/leaderboard.cpp
  make/optimize.cpp
  make/planter.cpp
  make/supply.cpp
  search/engine.cpp
  search/exact_search.cpp
  search/frontier.cpp
  search/grid_search.cpp
  search/kernel.cpp
  search/kernel_avx2.cpp
  search/kernel_avx512.cpp
  search/kernel_portable.cpp
  search/maze.cpp
  search/short_list.cpp
  search/survey.cpp
  search/trace.cpp
  search/window.cpp
  stream/contest.cpp
  stream/contest_reader.cpp
  stream/score_stream.cpp
  words/dictionary.cpp)
add_library(boggle::boggle ALIAS boggle)
target_compile_features(boggle PUBLIC cxx_std_20)
target_compile_definitions(boggle PRIVATE BOGGLE_VERSION="${PROJECT_VERSION}")
target_include_directories(boggle INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# The WebAssembly module brings its own Unicode functions, and has no threads.
if(NOT EMSCRIPTEN)
  list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
  find_package(utf8proc REQUIRED)
  find_package(Threads REQUIRED)
  target_sources(boggle_base PRIVATE text/unicode_utf8proc.cpp)
  target_link_libraries(boggle_base PRIVATE utf8proc::utf8proc)
  target_link_libraries(boggle PRIVATE utf8proc::utf8proc Threads::Threads)
endif()

# The built-in list: its text, and from that its tables, where the baker can run.
foreach(vocabulary common standard all)
  set(list_file ${PROJECT_SOURCE_DIR}/data/english/${vocabulary}.txt)
  file(READ ${list_file} ${vocabulary}_words)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_file})
endforeach()
configure_file(words/builtin_lists.cpp.in builtin_lists.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/builtin_lists.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/builtin_tables.cpp PROPERTIES COMPILE_OPTIONS -w)
set(builtin_text words/builtin_text.cpp ${CMAKE_CURRENT_BINARY_DIR}/builtin_lists.cpp)
if(CMAKE_CROSSCOMPILING)
  target_sources(boggle PRIVATE ${builtin_text})
else()
  add_executable(boggle_baker words/builtin_baker.cpp ${builtin_text})
  target_link_libraries(boggle_baker PRIVATE boggle_base utf8proc::utf8proc)
  add_custom_command(OUTPUT builtin_tables.cpp COMMAND boggle_baker builtin_tables.cpp
    DEPENDS boggle_baker)
  target_sources(boggle PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_tables.cpp)
endif()
