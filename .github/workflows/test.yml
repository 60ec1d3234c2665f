name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      # Without CI set, a test that needs ffmpeg or GNU parallel says that it is skipped where they are missing.
      - run: deno task test
        env:
          CI: "false"
      - run: deno task render fixtures/showcase.bbmodel --shot hero --size 640x360 -o renders/showcase.png
      - uses: actions/upload-artifact@v4
        with:
          name: showcase-${{ matrix.os }}
          path: renders/showcase.png
