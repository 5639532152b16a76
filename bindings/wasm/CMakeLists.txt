add_library(engine_exports OBJECT exports.cpp)
target_link_libraries(engine_exports PUBLIC boggle_json)
target_link_options(engine_exports INTERFACE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_boggle_call,_boggle_list_buffer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8,lengthBytesUTF8,HEAPU8)
add_executable(engine)
add_executable(engine-simd)
target_link_libraries(engine PRIVATE engine_exports)
target_link_libraries(engine-simd PRIVATE engine_exports boggle_wasm_simd)
set_target_properties(engine engine-simd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

boggle_add_notice("Emscripten, with its libc++, libc++abi, libunwind, compiler-rt and dlmalloc"
  ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/../doc/emscripten/copyright)
boggle_add_notice("The Apache licence of those LLVM libraries"
  ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT /usr/share/common-licenses/Apache-2.0)
boggle_add_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
