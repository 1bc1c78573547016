name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, as a build needs a C library no older than its builder's, and the runner's is newer.
          - { target: linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
          - { target: windows, runner: windows-latest }
          # The oldest macOS that the app supports, so that the smoke test runs there.
          - { target: macos, runner: macos-15 }
          - { target: macos, runner: macos-15-intel }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: matrix.target != 'linux'
        with:
          python-version: "3.11"

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import boardgames; print(boardgames.__version__, end="")')"

      - name: Build
        run: python packaging/build.py ${{ matrix.target }}

      - name: Install and smoke-test on Linux
        if: matrix.target == 'linux'
        run: |
          apt-get update
          apt-get install -y ./dist/*.deb xvfb xauth
          xvfb-run -a python packaging/prove.py smoke /usr/bin/boardgames
          tar --extract --file dist/*.tar.xz --directory "$RUNNER_TEMP"
          xvfb-run -a python packaging/prove.py smoke "$RUNNER_TEMP/boardgames/boardgames"

      - name: Install and smoke-test on Windows
        if: matrix.target == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Resolve-Path dist/*-setup.exe).Path -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "The installer ended with status $($setup.ExitCode)." }
          $app = "$env:LOCALAPPDATA\Programs\Boardgames"
          python packaging/prove.py smoke "$app\boardgames-cli.exe" --window "$app\Boardgames.exe"

      - name: Install and smoke-test on macOS
        if: matrix.target == 'macos'
        run: |
          # hdiutil fails with "Resource busy" while the system scans the volume.
          patiently() { for pause in 2 5 15 30; do "$@" && return; sleep "$pause"; done; "$@"; }
          patiently hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/Boardgames.app" "$RUNNER_TEMP/Boardgames.app"
          patiently hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict "$RUNNER_TEMP/Boardgames.app"
          python packaging/prove.py smoke "$RUNNER_TEMP/Boardgames.app/Contents/MacOS/boardgames"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  publish:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Boardgames $GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
