# A tag such as v0.2.0 builds an archive for each system, attaches them to a release, and publishes the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  program:
    strategy:
      matrix:
        include:
          - { system: ubuntu-22.04, target: x86_64-unknown-linux-gnu, program: quintet }
          - { system: windows-latest, target: x86_64-pc-windows-msvc, program: quintet.exe }
          - { system: macos-latest, target: aarch64-apple-darwin, program: quintet }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - if: runner.os == 'Linux'
        run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" scripts/setup build
      - run: cargo build --profile dist --locked
      - name: Verify the fixtures
        shell: bash
        run: |
          for replay in tests/fixtures/*.replay tests/fixtures/release-1/*.replay; do
            target/dist/${{ matrix.program }} replay "$replay" --verify >/dev/null
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/${{ matrix.program }}

  archives:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" scripts/setup dist
      - run: make web
      - uses: actions/download-artifact@v4
        with:
          path: target/programs
      - name: Pack each program with the page and the manual
        run: |
          for program in target/programs/*/quintet*; do
            scripts/dist "$program" "$(basename "$(dirname "$program")")"
          done
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md target/archive/*.tar.gz target/archive/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  page:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
