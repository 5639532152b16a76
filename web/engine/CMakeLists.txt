# Emscripten sees none of the system's headers, and must not, so JSON's are linked in alone.
find_path(BOGGLE_JSON_DIR nlohmann/json.hpp PATHS /usr/include /usr/local/include
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${BOGGLE_JSON_DIR}/nlohmann ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)

add_executable(engine exports.cpp unicode_browser.cpp ${PROJECT_SOURCE_DIR}/cli/json.cpp)
target_include_directories(engine PRIVATE ${PROJECT_SOURCE_DIR}/cli ${PROJECT_SOURCE_DIR}/src)
target_include_directories(engine SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(engine PRIVATE boggle::boggle)
target_link_options(engine PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_boggle_call,_boggle_list_buffer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8,lengthBytesUTF8,HEAPU8)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(unicode_browser.cpp PROPERTIES COMPILE_OPTIONS -Wno-pedantic)
