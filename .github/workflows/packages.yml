name: Packages

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      # As root, it installs the tools that it needs.
      - name: Every check and test
        if: runner.os == 'Linux'
        run: sudo env "JAVA_HOME=$JAVA_HOME" "PATH=$PATH" src-test/run
      # The end-to-end tests, in src-test, need X11 and other tools of Linux.
      - name: The modules' tests
        if: runner.os != 'Linux'
        run: ./mvnw --batch-mode --no-transfer-progress --fail-at-end --projects app/launcher --also-make verify

  package:
    strategy:
      fail-fast: false
      matrix:
        # jpackage builds only for the system and the processor that it runs on. The Windows image has WiX 3, which it needs.
        os: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: '21'
          cache: maven
      - run: packaging/build
      - name: A first class, from the archive
        if: runner.os == 'Linux'
        run: |
          tar -xzf packaging/target/packages/*.tar.gz -C "$RUNNER_TEMP"
          packaging/first-class "$RUNNER_TEMP/overlook/bin/overlook"
      - name: A first class, from the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" packaging/target/packages/*.dmg
          packaging/first-class "$RUNNER_TEMP/image/Overlook.app/Contents/MacOS/Overlook"
      - name: Unpack the zip, and install for this user
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Expand-Archive (Get-Item packaging/target/packages/*.zip).FullName packaging/target/unpacked
          $msi = (Get-Item packaging/target/packages/*-per-user.msi).FullName
          exit (Start-Process msiexec "/i `"$msi`" /qn" -Wait -PassThru).ExitCode
      - name: A first class, from each
        if: runner.os == 'Windows'
        run: |
          packaging/first-class packaging/target/unpacked/Overlook/overlook-cli.exe
          packaging/first-class "$(cygpath "$LOCALAPPDATA")/OverlookProgram/overlook-cli.exe"
      - uses: actions/upload-artifact@v4
        with:
          name: overlook-${{ runner.os }}-${{ runner.arch }}
          path: packaging/target/packages/*
          if-no-files-found: error
