# The C interface as two WebAssembly modules, with no JavaScript of Emscripten's.
# bindings/npm/src/imports.ts gives them what they import.
file(STRINGS ${PROJECT_SOURCE_DIR}/include/boggle/boggle.h declarations REGEX "^BOGGLE_API")
string(REGEX MATCHALL "boggle_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.*)\\(" "_\\1")
list(JOIN functions , exported)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/include/boggle/boggle.h)

foreach(module portable simd)
  add_executable(${module})
  set_target_properties(${module} PROPERTIES SUFFIX .wasm
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${module} PRIVATE boggle_c_calls)
  target_link_options(${module} PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB -sEXPORTED_FUNCTIONS=${exported},_malloc,_free
    -sWARN_ON_UNDEFINED_SYMBOLS=0)
endforeach()
target_link_libraries(simd PRIVATE boggle_wasm_simd)

boggle_add_notice("Emscripten, with its libc++, libc++abi, libunwind, compiler-rt and dlmalloc"
  ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/../doc/emscripten/copyright)
boggle_add_notice("The Apache licence of those LLVM libraries"
  ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT /usr/share/common-licenses/Apache-2.0)
boggle_add_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
