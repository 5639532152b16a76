# boggle_embed(RESULT FILE AS_BYTES): the file's text as a C++ initialiser, less any carriage returns,
# which Git may have added. Microsoft's compiler needs AS_BYTES: it takes no string of over 64 KB.
function(boggle_embed result file as_bytes)
  if(as_bytes)
    file(READ ${file} text HEX)
    string(REGEX REPLACE ".." "0x\\0," text ${text})
    string(REPLACE "0x0d," "" text ${text})
    set(${result} "{${text}0}" PARENT_SCOPE)
  else()
    file(READ ${file} text)
    string(REPLACE "\r" "" text "${text}")
    set(${result} "R\"(${text})\"" PARENT_SCOPE)
  endif()
endfunction()
