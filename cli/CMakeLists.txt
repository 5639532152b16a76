find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(boggle_cli
  arguments.cpp
  check.cpp
  files.cpp
  json.cpp
  layout.cpp
  main.cpp
  make.cpp
  setup.cpp
  solve.cpp
  streams.cpp
  terminal.cpp
  values.cpp)
set_target_properties(boggle_cli PROPERTIES
  OUTPUT_NAME boggle RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(boggle_cli PRIVATE
  boggle::boggle CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)

# Loading shared libraries takes longer than solving a board.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT BOGGLE_SANITIZE)
  target_link_options(boggle_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET boggle_cli POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:boggle_cli> -DVERSION=${PROJECT_VERSION}
      -P ${PROJECT_SOURCE_DIR}/cmake/MakeManual.cmake
    BYPRODUCTS boggle.1)
endif()
if(BOGGLE_SANITIZE)
  target_compile_options(boggle_cli PRIVATE -O0)  # Builds in half the time.
endif()
