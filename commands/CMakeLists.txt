# The commands, which every front end runs. Each is a header here.
file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/files.cpp$")
endif()
add_library(boggle_commands STATIC ${sources})
boggle_list_files(all_commands.hpp INCLUDE *.hpp)
set_target_properties(boggle_commands PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# The program does not link the table.
set_source_files_properties(common/table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(boggle_commands PUBLIC . ${PROJECT_SOURCE_DIR}/src PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(boggle_commands PUBLIC boggle::boggle PRIVATE ${boggle_nlohmann_json})
if(EMSCRIPTEN)
  # A browser downloads them, and they only pass the work on.
  target_compile_options(boggle_commands PUBLIC $<$<CONFIG:Release>:-Oz>)
else()
  set_target_properties(boggle_commands PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
