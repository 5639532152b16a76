cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES CXX)

# Give -DBOGGLE_GIT_URL=... to fetch the source. Otherwise an installed copy is used.
if(BOGGLE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(boggle GIT_REPOSITORY ${BOGGLE_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(boggle)
else()
  find_package(boggle 1.0 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE boggle::boggle)
