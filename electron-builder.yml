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
linux:
  target: [AppImage, deb, tar.gz]
  category: Game
  executableName: bivouac
  synopsis: Campaign manager for wargame clubs
  maintainer: The Bivouac developers
win:
  target: [nsis, zip]
nsis:
  oneClick: false
mac:
  target: [dmg, zip]
  category: public.app-category.board-games
