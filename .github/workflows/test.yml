name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo test --locked

  quick-steps:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      # A later clippy has lints that this code has not met.
      - run: rustup toolchain install 1.95 --component clippy,rustfmt --no-self-update
      - run: .ci/run format architecture lint
        env:
          RUSTUP_TOOLCHAIN: "1.95"
