import type { Translation } from '../catalogue'
import type { terminal as original } from '../en/terminal'

export const terminal: Translation<typeof original> = {
  cli: {
    title: {
      usage: 'Usage :',
      arguments: 'Arguments :',
      options: 'Options :',
      globalOptions: 'Options de toutes les commandes :',
      commands: 'Commandes :',
    },
    command: {
      open: 'la campagne à ouvrir dans l’application',
      new: 'créer une campagne ; n’écrase jamais un fichier',
      sample: 'écrire une campagne d’exemple à mi-parcours',
      roster: 'lire une liste d’armée, quelle que soit son extension',
      enlist: 'ajouter un joueur au besoin, et lui donner sa liste',
      drop: 'retirer un joueur des prochaines rondes',
      pair: 'apparier la prochaine ronde',
      result: 'saisir ou corriger un résultat ; scores dans l’ordre des camps',
      standings: 'afficher le classement de tous les joueurs',
      sheets: 'écrire le dossier de l’arbitre pour une ronde',
      undo: 'annuler la dernière modification',
      redo: 'rétablir la dernière modification annulée',
      check: 'vérifier un fichier de campagne sans le modifier',
      schema: 'afficher le schéma JSON d’un fichier de campagne',
      runtime: 'trouver ou installer Electron, et dire lequel',
    },
    option: {
      help: 'afficher l’aide',
      version: 'afficher la version',
      json: 'afficher un seul document JSON',
      lang: 'la langue des messages (par défaut : celle du système)',
      name: 'le nom de la campagne',
      game: 'le jeu, qui fixe les réglages de départ (par défaut : old-world)',
      pairing: 'le mode d’appariement (par défaut : swiss)',
      seed: 'le nombre dont découlent tous les tirages',
      players: 'le nombre de joueurs (par défaut : 8)',
      playedRounds: 'le nombre de rondes déjà jouées (par défaut : 2)',
      pick: 'la liste à prendre, à partir de 1, si le fichier en contient plusieurs',
      sheetsOut: 'le fichier à écrire, en .pdf ou .html',
      round: 'la ronde (par défaut : la dernière)',
      paper: 'le format du papier (par défaut : a4)',
    },
    created: '« {{name}} » a été créée dans {{path}}.',
    sound:
      '« {{name}} » est un fichier de campagne sain (joueurs : {{players}} ; rondes : {{rounds}}).',
    alreadyEnlisted: '{{name}} fait déjà partie de la campagne.',
    pickAList: 'Le fichier contient {{count}} listes. Choisissez-en une avec --pick : {{choices}}.',
    sheetsWritten: 'Le dossier de la ronde {{round}} a été écrit dans {{path}}.',
  },
  usage: {
    missing: 'Il manque : {{name}}.',
    needsValue: 'L’option {{name}} attend une valeur.',
    unknownOption: 'Option inconnue : {{name}}.',
    unknownCommand: 'Commande inconnue : {{name}}.',
    tooManyArguments: 'Il y a trop d’arguments.',
    conflict: 'L’option {{name}} ne va pas avec l’autre option donnée.',
    badExtension: '{{path}} doit se terminer par : {{choices}}.',
    seeHelp: 'Ajoutez --help pour voir comment utiliser la commande.',
  },
  runtime: {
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
  },
}
