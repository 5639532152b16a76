foreach(release 3efca51)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${release})
  add_executable(api_${release} ${release}/api.cpp)
  target_compile_options(api_${release} PRIVATE -O0)
  target_link_libraries(api_${release} PRIVATE boggle::boggle)
  add_test(NAME Releases.Library.${release} COMMAND
    bash -c "set -o pipefail; \"$0\" words.txt | diff api.out -" $<TARGET_FILE:api_${release}>
    WORKING_DIRECTORY ${folder})
  add_test(NAME Releases.Benchmark.${release} COMMAND
    boggle_bench ${folder}/words.txt work-${release} --quick --expect ${folder}/checksums.txt)
endforeach()
