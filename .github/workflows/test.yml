name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Suites and sanitizers
        run: scripts/test native web asan tsan
      # A runner has no third-party music, so the tests that need it are skipped, which under CI would be a failure.
      - name: End-to-end tests
        run: env -u CI scripts/test e2e

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja sdl2_mixer libvorbis opus libxmp
      - name: Suite, under the system's bash 3.2
        run: /bin/bash scripts/test native
      - name: Shared libraries
        run: |
          # shellcheck source=/dev/null
          source tests/package/commands.sh
          build_shared

  windows:
    runs-on: windows-2022
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: vcpkg install sdl2 sdl2-mixer --triplet x64-windows
      - name: Configure for MSVC
        run: >
          cmake -B build -A x64 --toolchain "$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DBUILD_SHARED_LIBS=ON -DSEGUE_CODECS=all
      - run: cmake --build build --config Release --parallel
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error
