add_library(boggle_c SHARED options.cpp result.cpp solver.cpp status.cpp)
add_library(boggle::c ALIAS boggle_c)
set_target_properties(boggle_c PROPERTIES OUTPUT_NAME boggle-c EXPORT_NAME c
  VERSION ${PROJECT_VERSION} SOVERSION 1 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(boggle_c PRIVATE boggle_command_table)
target_include_directories(boggle_c PRIVATE ..)
target_include_directories(boggle_c INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# It exports its own functions, and nothing else.
if(WIN32)
  target_compile_definitions(boggle_c PRIVATE "BOGGLE_API=__declspec(dllexport)")
elseif(APPLE)
  target_link_options(boggle_c PRIVATE LINKER:-exported_symbol,_boggle_*)
else()
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: boggle_*; local: *; };\n")
  target_link_options(boggle_c PRIVATE LINKER:--version-script,${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()
