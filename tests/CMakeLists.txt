find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)

add_executable(boggle_tests
  board_forms_test.cpp
  board_test.cpp
  builtin_test.cpp
  cli_test.cpp
  dictionary_test.cpp
  docs_test.cpp
  game_test.cpp
  hard_test.cpp
  layers_test.cpp
  list_forms_test.cpp
  make_test.cpp
  other_games_test.cpp
  paths_test.cpp
  puzzles_test.cpp
  releases/releases_test.cpp
  search_test.cpp
  solver_test.cpp
  stats_test.cpp
  stream_test.cpp
  support/naive.cpp
  threads_test.cpp)
target_include_directories(boggle_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(boggle_tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${PROJECT_BINARY_DIR}" CMAKE="${CMAKE_COMMAND}")
target_precompile_headers(boggle_tests PRIVATE <gmock/gmock.h> <filesystem> <fstream>)
# Optimising the tests themselves takes longer than it saves.
target_compile_options(boggle_tests PRIVATE -O0)
set_source_files_properties(support/naive.cpp PROPERTIES COMPILE_OPTIONS -O1
  SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(boggle_tests PRIVATE
  boggle::boggle GTest::gmock_main nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_dependencies(boggle_tests boggle_cli boggle_manual)
gtest_discover_tests(boggle_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
add_subdirectory(releases)
