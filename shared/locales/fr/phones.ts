export default {
  on: 'Actif',
  offTitle: 'Laissez les joueurs utiliser leur téléphone',
  intro:
    'Chaque joueur ouvre une page privée par le Wi-Fi du club ou un partage de connexion. Il y voit sa table, envoie sa liste, arbitre sa bataille et en annonce le résultat. Il ne faut ni internet, ni compte, ni application.',
  trust:
    'La connexion n’est pas chiffrée : réservez-la à une salle où l’on se connaît. Elle est de nouveau coupée au prochain lancement.',
  address: 'Adresse de cet ordinateur',
  thisComputer: 'Cet ordinateur seulement',
  port: 'Port',
  switchOn: 'Activer',
  switchOff: 'Couper',
  lookAgain: 'Chercher à nouveau les réseaux',
  noNetwork:
    'Cet ordinateur n’est sur aucun réseau. Rejoignez le Wi-Fi du club ou un partage de connexion, puis cherchez à nouveau.',
  serving: 'Ouvert aux téléphones sur {{url}}',
  isOff: 'Les téléphones sont coupés.',
  portTaken:
    'Un autre programme utilise déjà le port {{port}}. Fermez-le, ou choisissez un autre port.',
  portDenied: 'Cet ordinateur n’autorise pas le port {{port}}. Choisissez-en un au-dessus de 1024.',
  noSuchAddress: '{{host}} n’est pas une adresse de cet ordinateur. Son réseau a peut-être changé.',
  notAPort: '« {{text}} » n’est pas un port. Donnez un entier de 0 à 65535.',
  linksDamaged:
    'Le fichier des liens privés, {{path}}, est abîmé. Supprimez-le pour donner un nouveau lien à chacun.',
  conflict:
    'Une autre copie a remplacé la campagne : les téléphones ne peuvent plus enregistrer. Ce qu’ils ont fait est dans ses sauvegardes. Arrêtez cette commande et relancez-la.',
  connected_one: '{{count}} connecté sur {{all}}',
  connected_other: '{{count}} connectés sur {{all}}',
  isConnected: 'Connecté',
  isAway: 'Non connecté',
  here: 'Sur place',
  onlyThoseHere_one: 'Ne garder que {{count}} joueur sur place',
  onlyThoseHere_other: 'Ne garder que les {{count}} sur place',
  who: 'Joueur',
  link: 'Lien privé',
  linkOf: 'Lien privé : {{name}}',
  linkHint:
    'Quiconque a ce lien agit pour ce joueur. S’il a été perdu ou partagé, renouvelez-le : l’ancien cesse aussitôt, et pour de bon.',
  copy: 'Copier',
  renew: 'Renouveler le lien',
  renewed: 'Le lien a été renouvelé. L’ancien ne fonctionne plus.',
  cards: 'Liens privés',
  printCard: 'Imprimer la carte',
  printCards: 'Imprimer les cartes',
  saveCards: 'Enregistrer les cartes en PDF',
  cardText:
    'Rejoignez le Wi-Fi de l’organisateur, puis scannez ce code avec l’appareil photo. Il est personnel : ne le partagez pas.',
  wall: 'Affichage mural',
  wallIntro: 'Tables, résultats, classement, carte et chrono, pour un téléviseur ou un projecteur.',
  wallLink: 'Lien de l’affichage mural',
  wallHint: 'Ce lien ne montre que ce que tous peuvent savoir, et ne peut rien modifier.',
  openWall: 'Ouvrir dans un navigateur',
  clock: 'Temps restant dans la ronde',
  timeIsUp: 'Temps écoulé',
  minutes: 'minutes',
  badMinutes: 'Une ronde dure de 1 à {{limit}} minutes.',
  startClock: 'Lancer le chrono de la ronde',
  fiveMore: '5 minutes de plus',
  stopClock: 'Arrêter',
  trouble: {
    title: 'Si un téléphone ne se connecte pas',
    network:
      'Vérifiez qu’il est sur le même Wi-Fi que cet ordinateur, et coupez ses données mobiles et tout VPN. Pour tester, ouvrez-y {{url}}.',
    firewall:
      'Le pare-feu de cet ordinateur bloque peut-être. Autorisez Bivouac à accepter des connexions ; sous Windows, marquez aussi le réseau comme privé.',
    guests:
      'Un réseau invité isole souvent ses appareils. Mettez plutôt cet ordinateur et les téléphones sur le partage de connexion d’un téléphone.',
    address:
      'Sur un autre réseau, cet ordinateur change d’adresse. Coupez puis réactivez, et montrez ou imprimez à nouveau les codes.',
  },
  waiting: 'Envoyé depuis les téléphones',
  listFrom: '{{name}} a envoyé une liste.',
  review: 'L’examiner',
  dropList: 'Écarter la liste de {{name}}',
  sentByPhone: 'Envoyée d’un téléphone',
  steps: 'Ce que les joueurs ont fait',
  takeBack: 'Annuler : {{change}}',
}
