# Tests every change on the three systems and in a browser, and publishes main to GitHub Pages.
# A tag such as v1.2.3 also gets a release with their archives.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target
  CARGO_INCREMENTAL: 0
  # Named, so that a new release's lints fail nobody's change.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, command: .ci/run }
          - { system: windows-2025, command: ./test }
          - { system: macos-15, command: ./test }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: ${{ matrix.command }}

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    env:
      CHAINFALL_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/chainfall
      - run: scripts/test-web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  # The repository's Settings > Pages must have GitHub Actions as its source.
  pages:
    if: github.ref == 'refs/heads/main'
    needs: [test, web]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # The older Ubuntu, as a Linux binary needs at least the C library that it was built with.
        system: [ubuntu-22.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag names this version
        run: test "v$(cargo pkgid chainfall | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
