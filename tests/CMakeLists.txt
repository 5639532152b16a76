find_package(GTest REQUIRED)
include(GoogleTest)

add_library(boggle_test_support OBJECT support/naive.cpp)
target_include_directories(boggle_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(boggle_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(boggle_test_support PRIVATE -O1)
target_link_libraries(boggle_test_support PUBLIC boggle::boggle GTest::gmock_main)

function(boggle_add_tests target)
  add_executable(${target} ${ARGN})
  target_precompile_headers(${target} PRIVATE <gmock/gmock.h> <filesystem> <fstream>)
  # Optimising the tests themselves takes longer than it saves.
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE boggle_test_support)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

# These need only the library, so they also run under an emulator.
boggle_add_tests(boggle_search_tests hard_test.cpp paths_test.cpp search_test.cpp)
if(NOT BOGGLE_BUILD_CLI)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
boggle_add_tests(boggle_tests
  board_forms_test.cpp
  board_test.cpp
  builtin_test.cpp
  cli_test.cpp
  dictionary_test.cpp
  docs_test.cpp
  game_test.cpp
  layers_test.cpp
  list_forms_test.cpp
  make_test.cpp
  other_games_test.cpp
  puzzles_test.cpp
  releases/releases_test.cpp
  solver_test.cpp
  stats_test.cpp
  stream_test.cpp
  threads_test.cpp)
target_compile_definitions(boggle_tests PRIVATE
  PROGRAM_DIR="${PROJECT_BINARY_DIR}" CMAKE="${CMAKE_COMMAND}")
target_link_libraries(boggle_tests PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_dependencies(boggle_tests boggle_cli boggle_manual)
add_subdirectory(releases)
