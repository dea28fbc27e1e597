appId: club.bivouac.app
productName: Bivouac
artifactName: bivouac-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build
# Vite has bundled every dependency into out/.
files:
  - out/**
  - LICENSE
npmRebuild: false
electronLanguages: [en-US, en-GB, en, fr]
publish: null
# The packaged app runs its own code and nothing else: not as Node, and with no debugger on it.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: bivouac
    name: Bivouac campaign
    mimeType: application/x-bivouac
linux:
  icon: build/icons
  syncDesktopName: true
  target: [AppImage, deb, tar.gz]
  category: Game
  executableName: bivouac
  synopsis: Campaign manager for wargame clubs
  maintainer: The Bivouac developers
deb:
  # Ubuntu 24.04 has renamed some of these.
  depends:
    - libgtk-3-0t64 | libgtk-3-0
    - libasound2t64 | libasound2
    - libnss3
    - libgbm1
    - xdg-utils
win:
  target: [nsis, zip]
nsis:
  oneClick: false
mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
    - { target: zip, arch: [arm64, x64] }
  category: public.app-category.board-games
