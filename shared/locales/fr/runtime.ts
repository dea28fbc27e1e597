import type { Translation } from '../catalogue'

export default {
  override: 'Electron de ELECTRON_OVERRIDE_DIST_PATH : {{executable}}',
  package: 'Electron officiel : {{executable}}',
  conda:
    'Electron 41 de conda-forge, bon pour l’usage et les tests mais pas pour une diffusion : {{executable}}',
  downloading: 'Téléchargement d’Electron…',
  fromConda: 'Le téléchargement est impossible ; installation d’Electron depuis conda-forge…',
  badOverride: 'ELECTRON_OVERRIDE_DIST_PATH est défini, mais {{executable}} n’existe pas.',
  none: 'Electron n’a pas pu être téléchargé. Connectez-vous à Internet et réessayez, ou décompressez un Electron 41 ou plus récent et indiquez son dossier dans ELECTRON_OVERRIDE_DIST_PATH.',
  noDisplay:
    'Il n’y a pas d’écran où ouvrir une fenêtre. Les autres commandes s’en passent : voir --help.',
  missingLibrary:
    'Electron a besoin de {{library}}. Sous Debian ou Ubuntu : sudo apt-get install libgtk-3-0 libnss3 libasound2 libgbm1',
  pdfFailed: 'Electron n’a pas pu produire le PDF : {{reason}}',
  stopped: 'L’application s’est arrêtée de façon inattendue ({{status}}).',
} satisfies Translation<'runtime'>
