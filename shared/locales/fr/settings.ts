import type { Translation } from '../catalogue'

export default {
  ruleSets: 'Règles utilisées',
  tab: {
    morale: 'Tableaux de moral',
    general: 'Général',
    scoring: 'Rondes et points',
    rules: 'Jeux de règles',
    aftermath: 'Suites des batailles',
    tables: 'Tables et actions',
    club: 'Règles du club',
    calendar: 'Calendrier',
  },
  campaign: 'Cette campagne',
  computer: 'Cet ordinateur',
  name: 'Nom',
  game: 'Jeu',
  plannedRounds: 'Rondes prévues',
  file: 'Fichier de la campagne',
  fileHint:
    'Chaque modification y est enregistrée aussitôt. Ce fichier contient toute la campagne.',
  showFile: 'Afficher dans son dossier',
  points: 'Points de campagne',
  fromRound: 'Les modifications valent à partir de',
  keepsHistory: 'Les rondes précédentes gardent les réglages avec lesquels elles ont été jouées.',
  rescores: 'Les résultats déjà saisis à partir de cette ronde seront recomptés.',
  changed: 'Modifié à partir de la ronde {{round}} : {{names}}.',
  withdraw: 'Annuler ces changements',
  moveUp: 'Monter : {{name}}',
  teamName: 'Nom de l’équipe {{number}}',
  limits: 'Limiter les parties retenues…',
} satisfies Translation<'settings'>
