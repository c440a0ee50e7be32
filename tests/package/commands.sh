# shellcheck shell=bash
# The commands that the docs give, as the tests here run them.
# $PREFIX is where Segue is installed, and $SEGUE its repository.

install_packages() {
  sudo apt install git cmake make g++ libsdl2-mixer-dev libvorbis-dev nlohmann-json3-dev libreaderwriterqueue-dev
}

install_native() {
  cmake --install build/native --prefix "$PREFIX"
}

install_web() {
  cmake --install build/web --prefix "$PREFIX"
}

build_installed() {
  cmake -B build -DCMAKE_PREFIX_PATH="$PREFIX"
  cmake --build build
}

build_installed_for_web() {
  emcmake cmake -B build-web -Dsegue_DIR="$PREFIX/lib/cmake/segue"
  cmake --build build-web
}

build_fetched() {
  cmake -B build -DSEGUE_REPOSITORY="$SEGUE"
  cmake --build build
}

build_fetched_for_web() {
  emcmake cmake -B build-web -DSEGUE_REPOSITORY="$SEGUE"
  cmake --build build-web
}

# shellcheck disable=SC2046 # pkg-config prints several words.
build_with_pkg_config() {
  export PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig"
  c++ -std=c++20 main.cpp $(pkg-config --cflags --libs segue) -o my_game
}

# shellcheck disable=SC2046
build_c_with_pkg_config() {
  PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig" pkg-config --cflags --libs segue >flags
  cc from_c.c $(<flags) -o from_c
}

build_shared() {
  cmake -B build-shared -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Release -DSEGUE_BUILD_DEMO=OFF -DSEGUE_BUILD_TESTS=OFF
  cmake --build build-shared --target segue_shared segue_core_shared
}

build_native_preset() {
  cmake --preset native
  cmake --build --preset native
}

build_web_preset() {
  emcmake cmake --preset web
  cmake --build --preset web
}
