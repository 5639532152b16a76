# Built by pip, from pyproject.toml.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module
  OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)
boggle_add_notice(nanobind ${nanobind_DIR}/../LICENSE* ${nanobind_DIR}/../../nanobind-*/LICENSE*
  ${nanobind_DIR}/../../nanobind-*/licenses/LICENSE*)

# Its own code is compiled here too, and is not written for our warnings.
set_property(DIRECTORY PROPERTY COMPILE_OPTIONS "")
nanobind_add_module(_engine STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS
  call.cpp module.cpp proofs.cpp scoring.cpp values.cpp)
target_link_libraries(_engine PRIVATE boggle_command_table)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(_engine PRIVATE LINKER:--exclude-libs,ALL)
endif()

install(TARGETS _engine LIBRARY DESTINATION boggle)
install(TARGETS boggle_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
install(FILES ${data_files} DESTINATION ${SKBUILD_DATA_DIR}/share/boggle)
install(FILES ${BOGGLE_NOTICES} DESTINATION ${SKBUILD_DATA_DIR}/${CMAKE_INSTALL_DOCDIR})
