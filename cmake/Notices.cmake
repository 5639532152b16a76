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

# Where the licence of an installed library may be, which has `header` and is Debian's `package`.
function(boggle_find_licence result name package header)
  find_path(BOGGLE_${name}_HEADERS ${header} PATHS /usr/include /usr/local/include
    NO_CMAKE_FIND_ROOT_PATH)
  mark_as_advanced(BOGGLE_${name}_HEADERS)
  file(REAL_PATH ${BOGGLE_${name}_HEADERS}/${header} real)
  string(REGEX REPLACE "/include/.*" "" prefix ${real})
  string(TOLOWER ${name} lower)
  string(REPLACE _ - lower ${lower})
  set(${result} ${prefix}/share/doc/${package}/copyright ${prefix}/share/licenses/${lower}*/LICENSE*
    ${prefix}/share/${lower}/copyright ${prefix}/LICENSE* PARENT_SCOPE)
endfunction()

file(REMOVE ${PROJECT_BINARY_DIR}/missing-notices.txt)
boggle_add_notice(boggle ${PROJECT_SOURCE_DIR}/LICENSE)
boggle_add_notice("SCOWL, the source of the word list" ${PROJECT_SOURCE_DIR}/data/english/SCOWL-COPYRIGHT)
boggle_add_notice("The packs and the definitions" ${PROJECT_SOURCE_DIR}/data/packs/NOTICE)
if(MINGW)
  boggle_add_notice("The MinGW-w64 runtime and winpthreads" /usr/share/doc/mingw-w64-common/copyright)
endif()
if(BOGGLE_STATIC)
  boggle_add_notice("The C library" /usr/share/doc/libc6/copyright /usr/share/licenses/musl/*)
  boggle_add_notice("The GNU Lesser General Public License, if that library is GNU's"
    /usr/share/common-licenses/LGPL-2.1 /usr/share/licenses/*/LGPL-2.1*)
endif()
if(MINGW OR CMAKE_SYSTEM_NAME STREQUAL "Linux")
  boggle_add_notice("GCC's libstdc++ and libgcc, under the GCC Runtime Library Exception"
    /usr/share/doc/libstdc++6/copyright /usr/share/licenses/*gcc*/*RUNTIME*)
endif()
