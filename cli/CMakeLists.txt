find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
boggle_add_library_notice(CLI11 libcli11-dev CLI/CLI.hpp)
boggle_add_library_notice(fmt libfmt-dev fmt/format.h)
boggle_add_library_notice(utf8proc libutf8proc-dev utf8proc.h)
boggle_add_library_notice(zlib zlib1g-dev zlib.h)

add_library(boggle_commands OBJECT
  command.cpp
  commands/check.cpp
  commands/contest.cpp
  commands/generate.cpp
  commands/optimize.cpp
  commands/score.cpp
  commands/solve.cpp
  commands/stats.cpp
  files.cpp
  help.cpp
  inputs.cpp
  layout.cpp
  messages.cpp
  terminal.cpp)
boggle_precompile_headers(boggle_commands <fmt/format.h>)
target_include_directories(boggle_commands PUBLIC .)
target_link_libraries(boggle_commands PUBLIC boggle_json fmt::fmt-header-only)

add_executable(boggle_cli main.cpp parser.cpp version.cpp)
set_target_properties(boggle_cli PROPERTIES
  OUTPUT_NAME boggle RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(boggle_cli PRIVATE boggle_commands CLI11::CLI11)
file(RELATIVE_PATH docs_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DOCDIR})
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS DOCS_FROM_PROGRAM="${docs_from_program}")

# Loading shared libraries takes longer than solving a board.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT BOGGLE_SANITIZE)
  target_link_options(boggle_cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  find_library(BOGGLE_STATIC_ZLIB libz.a)
  if(BOGGLE_STATIC_ZLIB)
    target_link_libraries(boggle_cli PRIVATE -Wl,--undefined=inflate ${BOGGLE_STATIC_ZLIB})
  endif()
  boggle_add_notice("GCC's libstdc++ and libgcc, under the GCC Runtime Library Exception"
    /usr/share/doc/libstdc++6/copyright /usr/share/licenses/*gcc*/*RUNTIME*)
endif()
if(BOGGLE_SANITIZE)
  target_compile_options(boggle_commands PUBLIC -O0)  # Builds in half the time.
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_executable(boggle_describe describe/main.cpp)
  target_compile_options(boggle_describe PRIVATE -O0)
  target_link_libraries(boggle_describe PRIVATE boggle_commands)
  set(templates ${CMAKE_CURRENT_SOURCE_DIR}/describe)
  foreach(file boggle.1 completion.bash)
    add_custom_command(OUTPUT ${file} COMMAND boggle_describe ${templates}/${file}.in ${file}
      DEPENDS boggle_describe ${templates}/${file}.in)
  endforeach()
  add_custom_target(boggle_manual ALL DEPENDS boggle.1 completion.bash)
endif()
