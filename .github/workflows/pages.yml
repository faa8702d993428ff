# Tests every push to main, and publishes dist/. A tag such as v0.2.0 gets a release with the built
# files. In the repository's settings, set Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.mjs') }}
      - run: sudo apt-get update && sudo apt-get install -y pandoc python3-markdown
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
    if: github.ref_type != 'tag'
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
