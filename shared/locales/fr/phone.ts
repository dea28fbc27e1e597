export default {
  tab: {
    tonight: 'Ce soir',
    referee: 'Arbitrer',
    army: 'Armée',
    map: 'Carte',
    standings: 'Classement',
  },
  language: 'Langue',
  opening: 'Connexion à l’ordinateur de l’organisateur…',
  front:
    'Ce téléphone atteint bien l’ordinateur de l’organisateur. Scannez le code de votre carte pour ouvrir votre page.',
  unknownLink:
    'Ce lien ne fonctionne pas, ou a été renouvelé. Demandez votre code à l’organisateur.',
  lost: 'L’ordinateur est injoignable. Votre saisie est gardée, et partira dès son retour.',
  wallLost: 'L’ordinateur est injoignable : cet affichage n’est peut-être plus à jour.',
  waiting_one: '{{count}} saisie attend.',
  waiting_other: '{{count}} saisies attendent.',
  replaced: 'Ce lien est ouvert sur trop de pages : celle-ci n’est plus mise à jour.',
  useHere: 'Reprendre ici',
  reload:
    'Cette page a rencontré un problème. Rechargez-la ; rien de ce qui a été envoyé n’est perdu.',
  failed: 'L’ordinateur n’a pas pu le faire. Prévenez l’organisateur.',
  notSaved:
    'L’ordinateur ne peut pas enregistrer pour l’instant. Prévenez l’organisateur ; ce téléphone réessaie.',
  notYours: 'Vous ne pouvez agir que pour vous-même, à votre table, dans la ronde en cours.',
  readOnly: 'Ce lien ne fait qu’afficher la soirée. Il ne peut rien modifier.',
  otherSite: 'Cette demande ne vient pas de la page de Bivouac.',
  tooFast: 'Trop de demandes à la fois. Ce téléphone réessaie dans un instant.',
  tooLarge: 'Cela dépasse la limite de {{limit}} ko.',
  severalLists: 'Ce fichier contient {{count}} listes. Envoyez-en un avec votre seule liste.',
  needsResult: 'Les suites de la bataille s’ouvrent une fois le résultat confirmé.',
  listsNotShown:
    'Les listes sont secrètes. Chaque joueur de la table doit d’abord accepter de montrer la sienne.',
  turnIsOver: 'Cet ordre valait pour un tour déjà résolu.',
  tooDear: 'Cela coûte {{cost}}, et vous avez {{funds}}.',
  overtaken: 'La bataille a avancé avant l’arrivée de votre étape, qui n’a donc pas été jouée.',
  iAmHere: 'Je suis là',
  coming:
    'La ronde {{round}} n’est pas encore appariée. Son budget est de {{budget, point|points}}.',
  bye: 'Vous avez l’exemption à la ronde {{round}}.',
  noTable: 'Vous n’avez pas de table à la ronde {{round}}.',
  noGames: 'Les tables s’afficheront ici.',
  yourSide: 'Votre camp',
  role: 'Votre rôle',
  scores: '{{own}} pour vous, {{theirs}} contre',
  force: 'Unités que vous alignez ({{points, pt|pts}})',
  referee: 'Arbitrer cette bataille',
  refereeHint:
    'Les deux téléphones montrent les mêmes étapes, chances et dés, et chaque joueur peut jouer l’étape suivante.',
  listsAreClosed:
    'Les listes sont secrètes pour cette ronde, et l’arbitrage montre les deux armées. Il commence quand chaque joueur a accepté.',
  showList: 'Montrer ma liste à cette table',
  waitingFor: 'En attente de {{names}}.',
  aftermathHint:
    'Notez ce qui est arrivé à vos unités. Chaque saisie est enregistrée quand vous la quittez.',
  began: '{{count}} au départ',
  noLosses: 'Rien à noter',
  tracks: 'Gagné à la ronde {{round}}',
  record: 'V–N–D',
  buyBack: 'En racheter {{count}} pour {{cost}} de ravitaillement',
  spendOn: 'Dépenser pour {{name}}',
  actIn: 'Agir sur {{name}}',
  sendList: 'Envoyer une liste',
  listBudget:
    'Votre budget est de {{budget, point|points}}. La liste compte une fois acceptée par l’organisateur.',
  listWaits_one:
    'Votre liste de {{count}} unité et {{points, point|points}} attend l’organisateur.',
  listWaits_other:
    'Votre liste de {{count}} unités et {{points, point|points}} attend l’organisateur.',
  withdrawList: 'La retirer',
  chooseFile: 'Choisir un fichier',
  orPaste: 'Ou collez le texte de la liste',
  sendPasted: 'Envoyer ce texte',
  ordersFor: 'Ordres pour la ronde {{round}}',
  ordersHint:
    'Touchez les régions à traverser. Chaque choix est enregistré, et seul l’organisateur le voit.',
  holds: 'reste sur place',
  stepBack: 'Un pas de moins',
  diceStand: 'Ces dés sont déjà saisis. Demandez à l’organisateur de les corriger.',
  oneStepWaits:
    'Votre dernière étape n’est pas encore arrivée à l’ordinateur. Envoyez celle-ci ensuite.',
  tableAgainst: 'Table {{table}}, contre {{names}}',
  freeGame: 'Dans cette ronde, vous choisissez votre adversaire. Qui affrontez-vous ?',
  addGame: 'Ajouter cette partie',
  noGamesInRound: 'Cette ronde n’a pas encore de bataille.',
}
