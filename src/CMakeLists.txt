include_directories(. ${PROJECT_SOURCE_DIR}/include)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)  # Users may link it into a shared library.
endif()
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# The layers that the baker of the built-in list needs too.
add_library(boggle_base OBJECT
  text/alphabet.cpp
  text/error.cpp
  text/language.cpp
  text/normalizer.cpp
  text/printable.cpp
  text/strings.cpp
  text/utf8.cpp
  words/lexicon_builder.cpp
  words/trie.cpp)

add_library(boggle STATIC
  $<TARGET_OBJECTS:boggle_base>
  base/threads.cpp
  base/version.cpp
  board/board.cpp
  board/board_builder.cpp
  board/board_forms.cpp
  board/board_reader.cpp
  board/bonus_text.cpp
  board/captions.cpp
  board/doubts.cpp
  board/grid_reader.cpp
  board/size.cpp
  board/tile_reader.cpp
  game/judging.cpp
  game/player.cpp
  game/referee.cpp
  game/solution.cpp
  game/solver.cpp
  game/traced_path.cpp
  game/verdict.cpp
  make/dice/dice.cpp
  make/dice/dice_file.cpp
  make/dice/dice_reader.cpp
  make/dice/tile_source.cpp
  make/generate/board_maker.cpp
  make/generate/contradictions.cpp
  make/generate/generate.cpp
  make/generate/inspector.cpp
  make/generate/packer.cpp
  make/generate/plan.cpp
  make/generate/planter.cpp
  make/generate/rude_words.cpp
  make/generate/spread.cpp
  make/generate/words_to_plant.cpp
  make/optimize/annealer.cpp
  make/optimize/estimator.cpp
  make/optimize/exhaustive.cpp
  make/optimize/leaderboard.cpp
  make/optimize/optimize.cpp
  make/sheets/drawing.cpp
  make/sheets/sheets.cpp
  prove/board_space.cpp
  prove/class_search.cpp
  prove/job.cpp
  prove/letter_classes.cpp
  prove/prover.cpp
  prove/records.cpp
  prove/state.cpp
  prove/state_folder.cpp
  prove/term_tree.cpp
  prove/terms.cpp
  prove/word_patterns.cpp
  scoring/best_path.cpp
  scoring/letter_values.cpp
  scoring/path_tally.cpp
  scoring/prices.cpp
  scoring/rules.cpp
  scoring/scorer.cpp
  search/exact/exact_search.cpp
  search/exact/word_by_word.cpp
  search/frontier/frontier.cpp
  search/frontier/kernels/avx2.cpp
  search/frontier/kernels/avx512.cpp
  search/frontier/kernels/chunk.cpp
  search/frontier/kernels/kernel.cpp
  search/frontier/kernels/neon.cpp
  search/frontier/kernels/portable.cpp
  search/frontier/layout.cpp
  search/frontier/levels.cpp
  search/frontier/trace.cpp
  search/lazy/lazy_search.cpp
  search/lazy/path_lists.cpp
  search/lazy/tile_graph.cpp
  search/paths/hints.cpp
  search/paths/path_walker.cpp
  search/paths/word_graph.cpp
  search/search.cpp
  search/short_list/short_list.cpp
  search/windows/rounds.cpp
  search/windows/window.cpp
  stats/census.cpp
  stats/distribution.cpp
  stats/stats.cpp
  stream/board_lines.cpp
  stream/contest.cpp
  stream/contest_reader.cpp
  stream/score_many.cpp
  stream/score_stream.cpp
  stream/solve_stream.cpp
  text/code_pages.cpp
  text/literal.cpp
  text/text_reader.cpp
  words/builtin_editions.cpp
  words/dictionary.cpp
  words/dictionary_builder.cpp
  words/list_kind.cpp
  words/list_line.cpp
  words/list_reader.cpp
  words/literal_list.cpp)
add_dependencies(boggle_base boggle_layers)
add_library(boggle::boggle ALIAS boggle)
target_compile_features(boggle PUBLIC cxx_std_20)
target_compile_definitions(boggle PRIVATE BOGGLE_VERSION="${PROJECT_VERSION}")
target_include_directories(boggle INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# WebAssembly has the browser's Unicode tables and gzip, and no threads.
if(EMSCRIPTEN)
  target_sources(boggle_base PRIVATE text/unicode_browser.cpp)
  target_sources(boggle PRIVATE text/gzip_browser.cpp)
  # One SIMD instruction anywhere makes an older browser refuse a whole module. So a module that
  # wants that kernel links these, which take the place of the library's own list of kernels.
  add_library(boggle_wasm_simd OBJECT search/frontier/kernels/kernel.cpp search/frontier/kernels/wasm_simd.cpp)
  target_compile_options(boggle_wasm_simd PRIVATE -msimd128)
else()
  target_sources(boggle PRIVATE text/gzip_zlib.cpp)
  target_sources(boggle_base PRIVATE text/unicode_utf8proc.cpp)
  target_link_libraries(boggle_base PRIVATE ${boggle_utf8proc})
  target_link_libraries(boggle PRIVATE ${boggle_utf8proc} Threads::Threads ${boggle_ZLIB})
endif()

# The built-in list: its text, and from that its tables, where the baker can run.
set(builtin_text words/builtin_text.cpp)
foreach(list common standard all rude edition-1)
  set(list_file ${PROJECT_SOURCE_DIR}/data/english/${list}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_file})
  if(MSVC)  # It takes no string of over 64 KB.
    file(READ ${list_file} text HEX)
    string(REGEX REPLACE ".." "0x\\0," text ${text})
    set(text "{${text}0}")
  else()
    file(READ ${list_file} text)
    set(text "R\"(${text})\"")
  endif()
  string(REPLACE - _ name ${list})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_text.cpp)
  configure_file(words/builtin_list.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -w)
  if(list MATCHES "rude|edition")
    target_sources(boggle PRIVATE ${source})
  else()
    list(APPEND builtin_text ${source})
  endif()
endforeach()
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/builtin_tables.cpp
  PROPERTIES COMPILE_OPTIONS -w)
if(NOT boggle_runs_programs)
  target_sources(boggle PRIVATE ${builtin_text})
else()
  add_executable(boggle_baker words/builtin_baker.cpp ${builtin_text})
  target_link_libraries(boggle_baker PRIVATE boggle_base ${boggle_utf8proc})
  add_custom_command(OUTPUT builtin_tables.cpp COMMAND boggle_baker builtin_tables.cpp
    DEPENDS boggle_baker)
  target_sources(boggle PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_tables.cpp)
endif()

# Under CMAKE_UNITY_BUILD, each layer is compiled as one file, in a third of the time. The kernels
# stay apart, since they differ in their instructions.
foreach(target boggle_base boggle)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    if(NOT source MATCHES "kernels/|builtin_text" AND source MATCHES "^([a-z]+)/")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    endif()
  endforeach()
endforeach()
