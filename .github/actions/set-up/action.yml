name: Set up
description: Installs Node, the libraries and the programs that the tests need.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        cache: npm
    - run: npm ci
      shell: bash

    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y --no-install-recommends libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libnotify4 \
          xvfb xauth dbus dunst openssl poppler-utils

    - if: runner.os == 'macOS'
      shell: bash
      run: brew install poppler

    - if: runner.os == 'Windows'
      uses: mamba-org/setup-micromamba@v2
      with:
        environment-name: tools
        create-args: -c conda-forge poppler openssl
        init-shell: none
    # Ahead of Git's own pdftotext, which is Xpdf's. The runner's screen is smaller than the app's window.
    - if: runner.os == 'Windows'
      shell: pwsh
      run: |
        "$env:MAMBA_ROOT_PREFIX\envs\tools\Library\bin" >> $env:GITHUB_PATH
        Set-DisplayResolution -Width 1920 -Height 1080 -Force
