# Tests every pull request and every push to main, and publishes main's dist/.
# A tag such as v0.2.0 gets a release with the built files.
# In the repository's settings, set Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: "1.90"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The least that Cargo.toml promises. A test keeps the two alike.
      - run: rustup toolchain install 1.90 --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/cache@v4
        with:
          path: |
            target
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', '.github/workflows/pages.yml') }}
      - run: sudo apt-get update && sudo apt-get install -y libreoffice-calc pandoc python3-markdown xdotool xvfb
      # It installs what is missing and builds dist/ before it tests.
      - run: npm test
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - if: github.ref_type == 'tag'
        run: |
          mkdir release
          npm pack --ignore-scripts --pack-destination release
          cp dist/plsa-lab.js dist/plsa-lab.html dist/licenses.txt release/
          (cd dist && zip -qr ../release/plsa-lab-site.zip .)
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}

  deploy:
    needs: build
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
