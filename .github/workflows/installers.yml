name: Installers

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      # A .deb must name a home page, which is the repository's.
      - run: npx electron-builder --config.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}
        shell: bash
        env:
          # There is no certificate, so the installers are unsigned.
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: bivouac-${{ runner.os }}
          path: dist/bivouac-*
          if-no-files-found: error
