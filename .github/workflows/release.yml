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
    env:
      UNSIGNED: ${{ vars.ALLOW_UNSIGNED == 'true' && 'yes' || '' }}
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
        run: npm run package -- --release ${UNSIGNED:+--unsigned}
        env:
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
          AZURE_SIGNING_ENDPOINT: ${{ secrets.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ secrets.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ secrets.AZURE_SIGNING_PROFILE }}
          AZURE_SIGNING_PUBLISHER: ${{ secrets.AZURE_SIGNING_PUBLISHER }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - if: runner.os == 'macOS'
        run: npm run package -- --release ${UNSIGNED:+--unsigned}
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          CSC_INSTALLER_LINK: ${{ secrets.CSC_INSTALLER_LINK }}
          CSC_INSTALLER_KEY_PASSWORD: ${{ secrets.CSC_INSTALLER_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Install, buy, show a PDF, upgrade over the running app and remove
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
          jq -n --arg version "${GITHUB_REF_NAME#v}" --arg url "$GITHUB_SERVER_URL/$GH_REPO/releases/tag/$GITHUB_REF_NAME" \
            '{version: $version, url: $url}' > latest.json
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes siplah-desktop-* SHA256SUMS latest.json
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
