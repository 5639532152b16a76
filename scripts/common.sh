# Shared by the scripts. Nothing here reads standard input or writes to standard output.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
program_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libutf8proc-dev
  zlib1g-dev libjpeg-dev libpng-dev)
# Without its preloader, Wine fails to start once in some thousands of runs: the heap, which is
# placed at random, takes an address that Windows fixes.
windows_packages=(g++-mingw-w64-x86-64-posix wine wine64 wine64-preloader)
export WINEPREFIX=$root/build-wine WINEDEBUG=-all

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "boggle: this is not Debian or Ubuntu, so I take it that you have the like of: $*" >&2
    return
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "boggle: installing what is missing: ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# configure FOLDER [CMAKE_OPTION...]. A folder that is already set up keeps its generator.
configure() {
  CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$1" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON "${@:2}"
} >&2 </dev/null

# build FOLDER [CMAKE_BUILD_OPTION...]
build() {
  cmake --build "$1" --parallel "$(nproc)" "${@:2}"
} >&2 </dev/null
