set(words ${CMAKE_CURRENT_SOURCE_DIR}/3efca51/words.txt)

# The target must print the file `expected`.
function(boggle_pin_program test target expected)
  target_compile_options(${target} PRIVATE -O0)
  add_test(NAME Releases.${test} COMMAND
    bash -c "set -o pipefail; \"$0\" \"$1\" | diff \"$2\" -" $<TARGET_FILE:${target}> ${words}
    ${CMAKE_CURRENT_SOURCE_DIR}/${expected})
endfunction()

foreach(release 3efca51 29874e9)
  add_executable(api_${release} ${release}/api.cpp)
  target_link_libraries(api_${release} PRIVATE boggle::boggle)
  boggle_pin_program(Library.${release} api_${release} ${release}/api.out)
endforeach()

if(BOGGLE_BUILD_C)
  add_executable(c_api_29874e9 29874e9/api.c)
  set_target_properties(c_api_29874e9 PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
  target_link_libraries(c_api_29874e9 PRIVATE boggle::c)
  boggle_pin_program(C.29874e9 c_api_29874e9 29874e9/api.c.out)
endif()

add_test(NAME Releases.Benchmark.3efca51 COMMAND boggle_bench ${words} work-3efca51 --quick
  --expect ${CMAKE_CURRENT_SOURCE_DIR}/3efca51/checksums.txt)
