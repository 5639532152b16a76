find_package(fmt REQUIRED)

add_executable(boggle_baseline baseline.cpp baseline_main.cpp)

add_executable(boggle_bench baseline.cpp checksums.cpp hard_boards.cpp main.cpp process.cpp
  workloads.cpp)
target_include_directories(boggle_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(boggle_bench PRIVATE
  PROGRAM="$<TARGET_FILE:boggle_cli>" BASELINE="$<TARGET_FILE:boggle_baseline>")
target_link_libraries(boggle_bench PRIVATE boggle::boggle fmt::fmt-header-only)
add_dependencies(boggle_bench boggle_cli boggle_baseline)
