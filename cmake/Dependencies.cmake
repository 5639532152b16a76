# boggle_need(NAME [TITLE]) sets `boggle_NAME` to the target to link. It takes an installed copy, or else
# fetches the pinned one. Fetched code is compiled by the rules here and not by its own, so that it
# adds nothing to the options, the installation or the targets of a project that includes this one.

include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/Fetched.cmake)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()
set(BOGGLE_ARCHIVES "" CACHE PATH "A folder in which the archives to fetch may be already")
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})

# Each: the installed target, Debian's package, a header, the archive on GitHub, and its SHA-256.
set(boggle_pin_utf8proc utf8proc::utf8proc libutf8proc-dev utf8proc.h
  JuliaStrings/utf8proc/archive/v2.8.0.tar.gz
  a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
set(boggle_pin_ZLIB ZLIB::ZLIB zlib1g-dev zlib.h
  madler/zlib/releases/download/v1.2.13/zlib-1.2.13.tar.gz
  b3a24de97a8fdbc835b9833169501030b8977031bcb54b3b3ac13740f846ab30)
set(boggle_pin_JPEG JPEG::JPEG libjpeg*turbo*-dev jpeglib.h
  libjpeg-turbo/libjpeg-turbo/archive/refs/tags/2.1.5.tar.gz
  254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c)
set(boggle_pin_PNG PNG::PNG libpng-dev png.h
  glennrp/libpng/archive/refs/tags/v1.6.39.tar.gz
  a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441)
set(boggle_pin_CLI11 CLI11::CLI11 libcli11-dev CLI/CLI.hpp
  CLIUtils/CLI11/archive/v2.1.2.tar.gz
  26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb)
set(boggle_pin_fmt fmt::fmt-header-only libfmt-dev fmt/format.h
  fmtlib/fmt/archive/refs/tags/12.1.0.tar.gz
  ea7de4299689e12b6dddd392f9896f08fb0777ac7168897a244a6d6085043fea)
set(boggle_pin_nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev nlohmann/json.hpp
  nlohmann/json/archive/refs/tags/v3.11.2.tar.gz
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
set(boggle_pin_GTest GTest::gmock_main libgmock-dev gmock/gmock.h
  google/googletest/archive/refs/tags/release-1.12.1.tar.gz
  81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)

function(boggle_fetch name archive hash)
  message(STATUS "boggle: ${name} is not installed, so its pinned version is fetched")
  set(kept "")
  if(BOGGLE_ARCHIVES)
    set(kept DOWNLOAD_DIR ${BOGGLE_ARCHIVES})
  endif()
  FetchContent_Declare(boggle_${name} URL https://github.com/${archive} URL_HASH SHA256=${hash}
    DOWNLOAD_NAME ${name}.tar.gz ${kept} SOURCE_SUBDIR not-its-own-rules)
  FetchContent_MakeAvailable(boggle_${name})
  string(TOLOWER boggle_${name} lower)
  set(folder ${${lower}_SOURCE_DIR})
  if(COMMAND boggle_files_of_${name})
    boggle_compile_fetched(${name} boggle_fetched_${name} ${folder})
  else()
    add_library(boggle_fetched_${name} INTERFACE)
    target_include_directories(boggle_fetched_${name} SYSTEM INTERFACE ${folder}/include)
    target_compile_definitions(boggle_fetched_${name} INTERFACE $<$<STREQUAL:${name},fmt>:FMT_HEADER_ONLY>)
  endif()
  set(licence ${folder}/LICENSE* ${folder}/README PARENT_SCOPE)
endfunction()

# For a library of headers only, in a cross build: this system's copy, without the headers around it.
function(boggle_borrow_headers target header)
  find_path(folder ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(folder)
    cmake_path(GET header PARENT_PATH own)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/borrowed)
    file(CREATE_LINK ${folder}/${own} ${PROJECT_BINARY_DIR}/borrowed/${own} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/borrowed)
  endif()
endfunction()

# TITLE is that of its notice, for what is shipped. It is a macro, since a language must be enabled
# outside any function.
macro(boggle_need name)
  list(POP_FRONT boggle_pin_${name} boggle_${name} package header)
  if(NOT EMSCRIPTEN)
    find_package(${name} QUIET)
  elseif(NOT COMMAND boggle_files_of_${name})
    boggle_borrow_headers(${boggle_${name}} ${header})
  endif()
  if(TARGET ${boggle_${name}})
    boggle_find_licence(licence ${name} ${package} ${header})
  else()
    if(COMMAND boggle_files_of_${name})
      enable_language(C)
    endif()
    boggle_fetch(${name} ${boggle_pin_${name}})
    set(boggle_${name} $<BUILD_INTERFACE:boggle_fetched_${name}>)
  endif()
  foreach(title ${ARGN})
    boggle_add_notice("${title}" ${licence})
  endforeach()
endmacro()
