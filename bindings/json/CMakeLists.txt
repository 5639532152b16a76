# What every front end shares: the options, and the JSON forms.
add_library(boggle_json STATIC files.cpp options.cpp settings.cpp values.cpp writer.cpp)
target_include_directories(boggle_json PUBLIC ${PROJECT_SOURCE_DIR}/bindings)
target_link_libraries(boggle_json PUBLIC boggle::boggle)
target_link_libraries(boggle_json PRIVATE ${boggle_nlohmann_json})
if(NOT EMSCRIPTEN)
  set_target_properties(boggle_json PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
