import type { Translation } from '../catalogue'

export default {
  override: 'Electron de ELECTRON_OVERRIDE_DIST_PATH : {{executable}}',
  package: 'Electron officiel : {{executable}}',
  conda:
    'Electron 41 de conda-forge, bon pour l’usage et les tests mais pas pour une diffusion : {{executable}}',
  downloading: 'Téléchargement d’Electron…',
  fromConda: 'Le téléchargement a échoué ; récupération d’Electron sur conda-forge…',
  badOverride: 'ELECTRON_OVERRIDE_DIST_PATH est défini, mais {{executable}} n’existe pas.',
  none: 'Electron n’a pas pu être téléchargé, pour la raison indiquée ci-dessus. Corrigez-la et réessayez, ou décompressez un Electron 41 ou plus récent et indiquez son dossier dans ELECTRON_OVERRIDE_DIST_PATH.',
  noDisplay:
    'Il n’y a pas d’écran où ouvrir une fenêtre. Les autres commandes s’en passent : voir --help.',
  missingLibrary:
    'Electron a besoin de {{library}}. Sous Debian ou Ubuntu : sudo apt-get satisfy "libgtk-3-0, libnss3, libgbm1, libasound2t64 | libasound2"',
  pdfFailed: 'Electron n’a pas pu produire le PDF : {{reason}}',
  stopped: 'L’application s’est arrêtée de façon inattendue ({{status}}).',
  sandbox:
    'Ce système refuse à Electron les espaces de noms dont son bac à sable a besoin, comme le fait Ubuntu 24.04. Pour y remédier, lancez une fois : sudo chown root "{{helper}}" && sudo chmod 4755 "{{helper}}"',
} satisfies Translation<'runtime'>
