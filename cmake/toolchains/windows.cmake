# 64-bit Windows, with Debian's g++-mingw-w64-x86-64-posix. Wine runs what it builds.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(system x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${system}-gcc-posix)
set(CMAKE_CXX_COMPILER ${system}-g++-posix)
set(emulator wine)
include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)
