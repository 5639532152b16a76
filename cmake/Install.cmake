include(CMakePackageConfigHelpers)

# What was fetched is inside the library, and users need the rest.
set(cmake_needs Threads)
set(pkgconfig_needs "")
if(TARGET "${boggle_utf8proc}")
  list(APPEND cmake_needs utf8proc)
  string(APPEND pkgconfig_needs " libutf8proc")
endif()
if(TARGET "${boggle_ZLIB}")
  list(APPEND cmake_needs ZLIB)
  string(APPEND pkgconfig_needs " zlib")
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/boggle)
install(TARGETS boggle EXPORT boggleTargets)
install(DIRECTORY include/boggle TYPE INCLUDE)
install(EXPORT boggleTargets NAMESPACE boggle:: DESTINATION ${package_dir})
write_basic_package_version_file(boggleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/boggleConfig.cmake.in boggleConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/boggleConfig.cmake cmake/Findutf8proc.cmake
  ${PROJECT_BINARY_DIR}/boggleConfigVersion.cmake DESTINATION ${package_dir})
install(FILES LICENSE data/english/SCOWL-COPYRIGHT ${BOGGLE_NOTICES} TYPE DOC)

# It finds the prefix from its own place, so the archive works wherever it is unpacked.
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(cmake/boggle.pc.in boggle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/boggle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT BOGGLE_BUILD_CLI)
  return()
endif()

install(TARGETS boggle_cli)
install(FILES docs/commands.md docs/formats.md docs/words.md TYPE DOC)
if(TARGET boggle_manual)
  install(FILES ${PROJECT_BINARY_DIR}/cli/boggle.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/cli/completion.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME boggle)
endif()

if(EXISTS ${PROJECT_BINARY_DIR}/missing-notices.txt)
  file(STRINGS ${PROJECT_BINARY_DIR}/missing-notices.txt missing)
  install(CODE "message(WARNING \"Before passing this on, add to NOTICES.txt: ${missing}\")")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The boggle contributors")
  set(CPACK_PACKAGE_DESCRIPTION
    "Finds, checks and scores the words on letter grids, and makes boards to order.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libutf8proc-dev, zlib1g-dev")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
