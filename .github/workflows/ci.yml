name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

# No job has an install step, because each command installs what it needs.
jobs:
  test:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: playwright-node-${{ matrix.node }}
          path: tmp/e2e
          if-no-files-found: ignore

  # `.ci/run` installs PostgreSQL from Debian's packages, so these run the tests without it.
  other-systems:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, windows-2025]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm test
      - run: npm run try-package
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: playwright-${{ matrix.system }}
          path: tmp/e2e
          if-no-files-found: ignore

  cypress:
    name: Cypress
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm run e2e:cypress
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: cypress
          path: tmp/cypress
          if-no-files-found: ignore
