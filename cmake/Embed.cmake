# boggle_embed(RESULT FILE): the file's bytes and then a zero, as a C++ initialiser. A string compiles
# far faster than a list, but Microsoft's compiler takes none of over 64 KB.
function(boggle_embed result file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} digits HEX)
  if(MSVC)
    string(REGEX REPLACE ".." "0x\\0," bytes ${digits})
    set(${result} "{${bytes}0}" PARENT_SCOPE)
  else()
    string(REGEX REPLACE ".." "\\\\x\\0" bytes ${digits})
    set(${result} "\"${bytes}\"" PARENT_SCOPE)
  endif()
endfunction()
