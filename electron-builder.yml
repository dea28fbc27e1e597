appId: club.bivouac.app
productName: Bivouac
directories:
  output: dist
# Vite has bundled every dependency into out/.
files:
  - out/**
  - LICENSE
npmRebuild: false
electronLanguages: [en-US, en-GB, fr]
linux:
  target: dir
  category: Game
  executableName: bivouac
