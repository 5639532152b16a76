add_executable(boggle_baseline baseline.cpp baseline_main.cpp)

add_executable(boggle_bench baseline.cpp checksums.cpp hard_boards.cpp main.cpp process.cpp
  workloads.cpp)
target_include_directories(boggle_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(boggle_bench PRIVATE
  PROGRAM="$<TARGET_FILE:boggle_cli>" BASELINE="$<TARGET_FILE:boggle_baseline>")
target_link_libraries(boggle_bench PRIVATE boggle::boggle ${boggle_fmt})
add_dependencies(boggle_bench boggle_cli boggle_baseline)
# The baseline is compiled as it would be alone.
set_source_files_properties(baseline.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(BOGGLE_SANITIZE)
  target_compile_options(boggle_bench PRIVATE -O0)
endif()
