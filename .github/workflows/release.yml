# On a version tag: makes a release of the programs and the page, and puts the page on GitHub Pages.
# docs/releasing.md has the settings that this needs.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    steps:
      # The scripts, boards and messages must keep their line ends on Windows.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: .ci/release-program ${{ matrix.target }} programs
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.target }}
          path: programs

  release:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update --no-self-update stable
      - run: web/build
      - uses: actions/download-artifact@v8
        with:
          pattern: program-*
          merge-multiple: true
          path: programs
      - run: .ci/release-pack "$GITHUB_REF_NAME" programs web/dist/goose.html packed
      - uses: actions/upload-pages-artifact@v5
        with:
          path: packed/site
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes packed/files/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
