# Linux on 64-bit Arm, with Debian's g++-aarch64-linux-gnu. qemu runs what it builds.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(system aarch64-linux-gnu)
set(CMAKE_C_COMPILER ${system}-gcc)
set(CMAKE_CXX_COMPILER ${system}-g++)
set(emulator qemu-aarch64 -L /usr/${system})
include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)
