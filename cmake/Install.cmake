include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/boggle)
install(TARGETS boggle EXPORT boggleTargets)
install(DIRECTORY include/boggle TYPE INCLUDE)
install(EXPORT boggleTargets NAMESPACE boggle:: DESTINATION ${package_dir})
write_basic_package_version_file(boggleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/boggleConfig.cmake cmake/Findutf8proc.cmake
  ${PROJECT_BINARY_DIR}/boggleConfigVersion.cmake DESTINATION ${package_dir})
install(FILES LICENSE data/english/SCOWL-COPYRIGHT TYPE DOC)

if(BOGGLE_BUILD_CLI)
  install(TARGETS boggle_cli)
endif()
