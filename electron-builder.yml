# `npm run package` reads this. It first builds out/ and draws the icons, and it adds what depends on the machine.
appId: id.siplah.desktop
productName: Siplah Desktop
artifactName: siplah-desktop-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: resources/packaging
publish: null

# Every library is bundled into out/.
files:
  - out/{main,preload,renderer}/**
  - out/THIRD-PARTY-LICENSES.txt
  - resources/*.png
  # It needs the runAsNode fuse.
  - '!out/main/server-cli.js'
  - '!node_modules'
# The LGPL lets a user replace this library, so it stays outside the sealed archive.
asarUnpack:
  - out/renderer/assets/libheif-bundle.mjs
# Chromium falls back on en-US for a text that has no translation.
electronLanguages: [id, en-US]

protocols:
  - name: Tautan masuk SIPLah
    schemes: [siplah]

electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  loadBrowserProcessSpecificV8Snapshot: false
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks Electron's own signature, and Apple silicon runs nothing unsigned.
  resetAdHocDarwinSignature: true

win:
  icon: .cache/icons/icon.ico
  target:
    - target: msi
      arch: [x64]
  # The registry's addon. From inside the archive it would be copied to Temp, where AppLocker lets nothing load.
  asarUnpack:
    - out/main/prebuilds/**
  signExts: [.node]
msi:
  # Never change this: it is how a new MSI finds and replaces the old one.
  upgradeCode: 5726EF21-2B7D-4E04-A717-F820FCE17E17
  perMachine: true
  oneClick: true
  # It would start as the administrator who installs it.
  runAfterFinish: false
  createDesktopShortcut: true
  createStartMenuShortcut: true

mac:
  icon: .cache/icons/icon.icns
  category: public.app-category.business
  minimumSystemVersion: '13.0'
  # One file for Intel and Apple silicon, so that a fleet needs one deployment.
  target:
    - target: dmg
      arch: [universal]
    - target: pkg
      arch: [universal]
  hardenedRuntime: true
  entitlements: resources/packaging/entitlements.plist
  entitlementsInherit: resources/packaging/entitlements.plist
  # Skipped unless the environment holds Apple's credentials.
  notarize: true
dmg:
  writeUpdateInfo: false
pkg:
  installLocation: /Applications
  allowAnywhere: false
  allowCurrentUserHome: false
  # Otherwise the installer upgrades any stray copy of the app that it finds, instead of the one in /Applications.
  isRelocatable: false
  isVersionChecked: true
  overwriteAction: upgrade
  # Installer asks the user to close the app. A silent install asks nobody, so its script closes it.
  mustClose: [id.siplah.desktop]
  scripts: pkg-scripts

# The builder's own tar and deb targets download their tools, so scripts/lib/linux-packages.mjs makes both.
linux:
  executableName: siplah-desktop
  icon: .cache/icons/png
  category: Office
  target: dir
