name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

env:
  SIPLAH_ELECTRON: official

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      - if: runner.os == 'Linux'
        run: npm run package -- --release
      - if: runner.os == 'Windows'
        run: npm run package -- --release
        env:
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
      - if: runner.os == 'macOS'
        run: npm run package -- --release
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          CSC_INSTALLER_LINK: ${{ secrets.CSC_INSTALLER_LINK }}
          CSC_INSTALLER_KEY_PASSWORD: ${{ secrets.CSC_INSTALLER_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Install, buy, show a PDF, install again and remove
        run: npm test -- installed --grep-invert @portable
        env:
          SIPLAH_PACKAGES: dist
      # Ubuntu gives user namespaces only to a program with an AppArmor profile, which the .deb alone installs.
      - name: Run the tarball and the npm installs
        if: runner.os != 'Windows'
        run: |
          if [ "$RUNNER_OS" = Linux ]; then sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0; fi
          npm test -- installed --grep @portable
        env:
          SIPLAH_PACKAGES: dist

      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ runner.os }}
          path: dist/siplah-desktop-*
          if-no-files-found: error
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: installed-results-${{ runner.os }}
          path: test-results

  draft:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Draft the release
        run: |
          sha256sum siplah-desktop-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes siplah-desktop-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
