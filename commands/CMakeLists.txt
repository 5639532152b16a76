# The commands, which every front end runs. Each is a header here.
file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
list(FILTER sources EXCLUDE REGEX "/table.cpp$")
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "(files|pictures).cpp$")
endif()
add_library(boggle_commands STATIC ${sources})
set_target_properties(boggle_commands PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(boggle_commands PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(boggle_commands PUBLIC boggle::boggle PRIVATE ${boggle_nlohmann_json} ${CMAKE_DL_LIBS})
if(WIN32)  # The macros of windows.h take ordinary names.
  set_source_files_properties(common/data_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# The same by name, for the bindings. The program has its views instead.
if(EMSCRIPTEN)
  set(in_another_module scan)
endif()
boggle_list_files(all_commands.hpp INCLUDE *.hpp EXCEPT ${in_another_module})
add_library(boggle_command_table STATIC common/table.cpp)
target_include_directories(boggle_command_table PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(boggle_command_table PUBLIC boggle_commands)

if(NOT EMSCRIPTEN)
  set_target_properties(boggle_commands boggle_command_table PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
