# What every front end shares: the options, the calls, and the JSON forms.
add_library(boggle_json STATIC
  call.cpp engine.cpp making.cpp options.cpp proving.cpp settings.cpp values.cpp writer.cpp)
set_target_properties(boggle_json PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# The program needs neither.
set_source_files_properties(call.cpp engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(boggle_json PUBLIC ${PROJECT_SOURCE_DIR}/bindings)
target_link_libraries(boggle_json PUBLIC boggle::boggle PRIVATE ${boggle_nlohmann_json})
if(EMSCRIPTEN)
  target_sources(boggle_json PRIVATE no_files.cpp)
else()
  target_sources(boggle_json PRIVATE files.cpp)
  set_target_properties(boggle_json PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
