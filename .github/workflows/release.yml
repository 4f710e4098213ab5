# Pushing a tag such as v0.2.0 tests the game on each platform, and attaches its archives to a release.
# Started by hand, it does all but the release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'macOS'
        run: brew install redis
      - if: runner.os != 'Linux'
        run: |
          cargo build --workspace --all-targets --locked
          cargo test --workspace --locked --no-fail-fast

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An executable needs the glibc that it was built with. This container has 2.35, whatever the runner has.
          - { platform: linux, os: ubuntu-24.04, container: "ubuntu:22.04", targets: x86_64-unknown-linux-gnu }
          - { platform: windows, os: ubuntu-24.04, targets: x86_64-pc-windows-gnu }
          - { platform: macos, os: macos-15, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates curl git
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.targets }}
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid --package hairpin | sed 's/.*[#@]//')"
      - run: scripts/package ${{ matrix.platform }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.platform }}
          path: dist/hairpin-*
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum hairpin-* >SHA256SUMS
        working-directory: dist
      - run: scripts/install-packages build && scripts/check-release linux windows
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
