add_library(boggle_commands OBJECT
  command.cpp
  commands/check.cpp
  commands/contest.cpp
  commands/generate.cpp
  commands/optimize.cpp
  commands/prove.cpp
  commands/score.cpp
  commands/solve.cpp
  commands/stats.cpp
  files.cpp
  help.cpp
  inputs.cpp
  layout.cpp
  messages.cpp
  terminal.cpp)
set_target_properties(boggle_commands PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
if(WIN32)
  set(system os/windows.cpp)
else()
  set(system os/posix.cpp)
endif()
target_sources(boggle_commands PRIVATE ${system})
set_source_files_properties(${system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(boggle_commands PUBLIC .)
target_link_libraries(boggle_commands PUBLIC boggle_json ${boggle_fmt})

add_executable(boggle_cli main.cpp parser.cpp version.cpp)
set_target_properties(boggle_cli PROPERTIES
  OUTPUT_NAME boggle RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(boggle_cli PRIVATE boggle_commands ${boggle_CLI11})
if(MINGW)
  target_link_options(boggle_cli PRIVATE -municode)
endif()
file(RELATIVE_PATH docs_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DOCDIR})
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS DOCS_FROM_PROGRAM="${docs_from_program}")

# Loading shared libraries takes longer than solving a board.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT BOGGLE_SANITIZE)
  target_link_options(boggle_cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  find_library(BOGGLE_STATIC_ZLIB libz.a)
  if(BOGGLE_STATIC_ZLIB AND TARGET ZLIB::ZLIB)
    target_link_libraries(boggle_cli PRIVATE -Wl,--undefined=inflate ${BOGGLE_STATIC_ZLIB})
  endif()
endif()
if(BOGGLE_SANITIZE)
  target_compile_options(boggle_commands PUBLIC -O0)  # Builds in half the time.
endif()

if(boggle_runs_programs AND NOT WIN32)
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
