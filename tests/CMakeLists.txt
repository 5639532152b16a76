include(GoogleTest)

add_library(boggle_test_support OBJECT support/drawing.cpp support/naive.cpp support/picture_files.cpp)
target_include_directories(boggle_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(boggle_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(boggle_test_support PRIVATE -O1)
target_link_libraries(boggle_test_support PUBLIC boggle::boggle ${boggle_GTest}
  PRIVATE ${boggle_JPEG} ${boggle_ZLIB})

function(boggle_add_tests target label)
  add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE <gmock/gmock.h> <filesystem> <fstream>)
  endif()
  # Optimising the tests themselves takes longer than it saves.
  target_compile_options(${target} PRIVATE ${boggle_unoptimised} $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
  target_link_libraries(${target} PRIVATE boggle_test_support ${boggle_nlohmann_json} ${boggle_ZLIB})
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300 LABELS ${label})
endfunction()

# These need only the library, so they run on any system.
boggle_add_tests(boggle_library_tests library
  board_forms_test.cpp
  board_test.cpp
  builtin_test.cpp
  cover_test.cpp
  dictionary_test.cpp
  frozen_test.cpp
  game_test.cpp
  hard_test.cpp
  list_forms_test.cpp
  make_test.cpp
  message_test.cpp
  narrow_test.cpp
  pack_test.cpp
  paths_test.cpp
  picture_test.cpp
  prove_test.cpp
  round_trip_test.cpp
  scan_test.cpp
  search_test.cpp
  solver_test.cpp
  stream_test.cpp
  tables_test.cpp
  word_search_test.cpp)
if(BOGGLE_BUILD_C)
  add_executable(boggle_c_test bindings/c_test.c)
  set_target_properties(boggle_c_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})  # Beside the library, where Windows looks.
  target_link_libraries(boggle_c_test PRIVATE boggle::c)
  add_test(NAME CInterface.WorksFromC99 COMMAND boggle_c_test)
endif()
if(NOT BOGGLE_BUILD_CLI OR NOT boggle_has_shell)
  return()
endif()

# These run the program from bash. It may be another system's: see support/shell.hpp.
boggle_add_tests(boggle_tests program
  build_test.cpp
  cli_test.cpp
  docs_test.cpp
  languages_test.cpp
  other_games_test.cpp
  prove_command_test.cpp
  puzzles_test.cpp
  releases/releases_test.cpp
  scan_command_test.cpp
  stats_test.cpp
  strands_test.cpp
  threads_test.cpp)
target_compile_definitions(boggle_tests PRIVATE
  PROGRAM_DIR="${PROJECT_BINARY_DIR}" CMAKE="${CMAKE_COMMAND}")
add_dependencies(boggle_tests boggle_cli boggle_manual)
if(BOGGLE_BUILD_C)
  target_sources(boggle_tests PRIVATE bindings/c_cases_test.cpp)
  target_link_libraries(boggle_tests PRIVATE boggle::c)
endif()
add_subdirectory(releases)
