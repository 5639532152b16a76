# NOTICES.txt, in the build folder: the licence of each part of what is shipped. Each text is read
# from the copy of that part which this build uses, so it cannot fall behind.

set(BOGGLE_NOTICES ${PROJECT_BINARY_DIR}/NOTICES.txt)
file(WRITE ${BOGGLE_NOTICES} "boggle ${PROJECT_VERSION} contains the parts below, each under its own notices.\n")

# boggle_add_notice(TITLE FILE...): takes the first of the files that exists. They may be globs.
function(boggle_add_notice title)
  string(REPEAT "=" 79 rule)
  file(APPEND ${BOGGLE_NOTICES} "\n${rule}\n${title}\n${rule}\n\n")
  foreach(pattern IN LISTS ARGN)
    file(GLOB found LIST_DIRECTORIES false ${pattern})
    if(found)
      list(GET found 0 notice)
      file(READ ${notice} text)
      file(APPEND ${BOGGLE_NOTICES} "${text}")
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notice})
      return()
    endif()
  endforeach()
  file(APPEND ${BOGGLE_NOTICES} "Its notice was not found when this was built.\n")
  file(APPEND ${PROJECT_BINARY_DIR}/missing-notices.txt "${title}\n")
endfunction()

# For an installed library with `header`, whose Debian package is `package`.
function(boggle_add_library_notice name package header)
  find_path(BOGGLE_${name}_HEADERS ${header} PATHS /usr/include /usr/local/include
    NO_CMAKE_FIND_ROOT_PATH)
  mark_as_advanced(BOGGLE_${name}_HEADERS)
  file(REAL_PATH ${BOGGLE_${name}_HEADERS}/${header} real)
  string(REGEX REPLACE "/include/.*" "" prefix ${real})
  string(TOLOWER ${name} lower)
  boggle_add_notice(${name} ${prefix}/share/doc/${package}/copyright
    ${prefix}/share/licenses/${lower}*/LICENSE* ${prefix}/share/${lower}/copyright
    ${prefix}/LICENSE*)
endfunction()

file(REMOVE ${PROJECT_BINARY_DIR}/missing-notices.txt)
boggle_add_notice(boggle ${PROJECT_SOURCE_DIR}/LICENSE)
boggle_add_notice("SCOWL, the source of the word list" ${PROJECT_SOURCE_DIR}/data/english/SCOWL-COPYRIGHT)
