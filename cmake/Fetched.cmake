# How each fetched library that is more than headers is compiled. Each boggle_files_of_NAME sets
# `sources` and `headers`, within the library's `folder`. What it makes goes into the folder `made`.

macro(boggle_files_of_utf8proc)
  set(sources utf8proc.c)
  set(definitions PUBLIC UTF8PROC_STATIC)
endmacro()

macro(boggle_files_of_ZLIB)
  set(sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
endmacro()

# Only the decoder, without its assembly code.
macro(boggle_files_of_JPEG)
  set(sources jaricom jcomapi jdapimin jdapistd jdarith jdatasrc jdcoefct jdcolor jddctmgr jdhuff
    jdinput jdmainct jdmarker jdmaster jdmerge jdphuff jdpostct jdsample jerror jidctflt jidctfst
    jidctint jidctred jmemmgr jmemnobs jquant1 jquant2 jsimd_none jutils)
  if(BOGGLE_BUILD_TESTS)  # They write their own pictures.
    list(APPEND sources jcapimin jcapistd jccoefct jccolor jcdctmgr jchuff jcinit jcmainct jcmarker
      jcmaster jcparam jcphuff jcprepct jcsample jdatadst jfdctflt jfdctfst jfdctint)
  endif()
  list(TRANSFORM sources APPEND .c)
  set(definitions PRIVATE NO_GETENV NO_PUTENV)
  set(JPEG_LIB_VERSION 62)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
  set(BITS_IN_JSAMPLE 8)
  set(D_ARITH_CODING_SUPPORTED 1)
  set(MEM_SRCDST_SUPPORTED 1)
  set(INLINE inline)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${folder}/${header}.in ${made}/${header})
  endforeach()
endmacro()

# Only the decoder. Errors leave it as exceptions, and WebAssembly has no setjmp.
macro(boggle_files_of_PNG)
  set(sources png pngerror pngget pngmem pngread pngrio pngrtran pngrutil pngset pngtrans)
  list(TRANSFORM sources APPEND .c)
  set(definitions PRIVATE PNG_ARM_NEON_OPT=0 PNG_POWERPC_VSX_OPT=0)
  file(READ ${folder}/scripts/pnglibconf.h.prebuilt settings)
  string(REGEX REPLACE "#define PNG_(SETJMP|SIMPLIFIED|CONSOLE_IO|STDIO|WRITE|SAVE_INT)[A-Za-z0-9_]*" "" settings "${settings}")
  file(CONFIGURE OUTPUT ${made}/pnglibconf.h CONTENT "${settings}" @ONLY)
  set(needs ${boggle_ZLIB})
endmacro()

macro(boggle_files_of_GTest)
  set(sources googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googlemock/src/gmock_main.cc)
  set(headers googletest googletest/include googlemock googlemock/include)
  set(kind STATIC)
  set(options ${boggle_unoptimised})
endmacro()

function(boggle_compile_fetched name target folder)
  set(made ${PROJECT_BINARY_DIR}/fetched/${name})
  file(MAKE_DIRECTORY ${made})
  set(headers .)
  set(kind OBJECT)  # They become part of libboggle, which then needs no other library.
  set(definitions PRIVATE)
  set(options "")
  set(needs "")
  if(NOT MSVC AND NOT EMSCRIPTEN)
    set(options -fexceptions)
  endif()
  cmake_language(CALL boggle_files_of_${name})
  list(TRANSFORM sources PREPEND ${folder}/)
  list(TRANSFORM headers PREPEND ${folder}/)
  add_library(${target} ${kind} ${sources})
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
  if(EMSCRIPTEN)
    set(options -msimd128 ${boggle_busy})
  else()
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_compile_options(${target} PRIVATE -w ${options})
  target_compile_definitions(${target} ${definitions})
  target_include_directories(${target} SYSTEM PUBLIC ${headers} ${made})
  target_link_libraries(${target} PRIVATE ${needs})
endfunction()
