# The commands as WebAssembly modules, with no JavaScript of Emscripten's: the engine with and
# without SIMD, and the reader of pictures.
# bindings/npm/src/imports.ts gives them what they import.
add_library(boggle_wasm OBJECT call.cpp host.cpp small_locale.cpp)
target_include_directories(boggle_wasm PUBLIC ..)
target_link_libraries(boggle_wasm PUBLIC boggle_commands)
target_compile_options(boggle_wasm PRIVATE -mmutable-globals)  # To export the stack pointer.
add_library(boggle_wasm_engine OBJECT exports.cpp)
target_link_libraries(boggle_wasm_engine PUBLIC boggle_wasm boggle_command_table)

set(link_options -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB)
file(READ small_locale.cpp source)
string(REGEX MATCHALL "K?St3__2[A-Za-z0-9_]+" replaced "${source}")
list(TRANSFORM replaced PREPEND LINKER:--wrap=_ZN)

# From -O2 up, a link runs Binaryen. conda-forge's Emscripten 4.0.9 comes with one too old for it.
include(CheckLinkerFlag)
check_linker_flag(CXX "-O3;-fwasm-exceptions;${link_options}" BOGGLE_HAS_BINARYEN)
if(BOGGLE_HAS_BINARYEN)
  # Large functions compress worse, and the standard library has many tiny ones that cost a call.
  set(inlining --one-caller-inline-max-function-size=20,--always-inline-max-function-size=8)
  list(APPEND link_options $<$<CONFIG:Release>:-Os> -sBINARYEN_EXTRA_PASSES=${inlining})
else()
  message(WARNING "This Emscripten cannot run its wasm-opt, so the modules will be larger.")
  list(APPEND link_options -O1)
endif()

foreach(module portable simd reader)
  add_executable(${module})
  set_target_properties(${module} PROPERTIES SUFFIX .wasm
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${module} PRIVATE boggle_wasm)
  target_link_options(${module} PRIVATE ${link_options} ${replaced} --no-entry
    -sWARN_ON_UNDEFINED_SYMBOLS=0 LINKER:--export=__stack_pointer)
endforeach()
target_link_libraries(portable PRIVATE boggle_wasm_engine)
target_link_libraries(simd PRIVATE boggle_wasm_engine boggle_wasm_simd)
target_sources(reader PRIVATE reader_exports.cpp ${PROJECT_SOURCE_DIR}/commands/common/pictures.cpp)
target_link_libraries(reader PRIVATE boggle_scan ${boggle_JPEG} ${boggle_PNG} ${boggle_ZLIB})

boggle_add_notice("Emscripten, with its libc++, libc++abi, libunwind, compiler-rt and dlmalloc"
  ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/../doc/emscripten/copyright)
boggle_add_notice("The Apache licence of those LLVM libraries"
  ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT /usr/share/common-licenses/Apache-2.0)
boggle_add_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
