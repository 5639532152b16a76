# What every front end shares: the options, and the JSON forms.
add_library(boggle_json STATIC options.cpp settings.cpp values.cpp writer.cpp)
target_include_directories(boggle_json PUBLIC ${PROJECT_SOURCE_DIR}/bindings)
target_link_libraries(boggle_json PUBLIC boggle::boggle)
boggle_add_library_notice(nlohmann-json nlohmann-json3-dev nlohmann/json.hpp)

if(EMSCRIPTEN)
  # Emscripten sees none of the system's headers, and must not, so JSON's are linked in alone.
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${BOGGLE_nlohmann-json_HEADERS}/nlohmann ${headers}/nlohmann SYMBOLIC)
  target_include_directories(boggle_json SYSTEM PUBLIC ${headers})
else()
  find_package(nlohmann_json REQUIRED)
  target_link_libraries(boggle_json PRIVATE nlohmann_json::nlohmann_json)
endif()
