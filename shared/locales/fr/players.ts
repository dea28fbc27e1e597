import type { Translation } from '../catalogue'

export default {
  fromFile: 'Depuis un tableur…',
  dropHint: 'Déposez ou collez les listes n’importe où.',
  who: 'Qui joue ?',
  pasteHint: 'Tapez ou collez les noms, un par ligne.',
  add: 'Ajouter des joueurs',
  addCount_one: 'Ajouter {{count}} joueur',
  addCount_other: 'Ajouter {{count}} joueurs',
  repeated: 'Déjà là, donc sans nouvel ajout : {{names}}.',
  name: 'Nom du joueur',
  team: 'Équipe',
  noTeam: 'Sans équipe',
  arms: 'Changer la couleur et l’emblème',
  colour: 'Couleur',
  emblem: 'Emblème',
  drop: 'Abandon',
  dropped: 'Abandon',
  droppedHint: 'Ce joueur ne sera plus apparié. Ses résultats restent acquis.',
  bringBack: 'Réintégrer',
  remove: 'Supprimer',
} satisfies Translation<'players'>
