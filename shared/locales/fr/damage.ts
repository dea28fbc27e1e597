import type { Translation } from '../catalogue'

export default {
  armyMissing: '{{name}} : son armée est introuvable.',
  teamMissing: '{{name}} : son équipe est introuvable.',
  idTwice: 'L’identifiant « {{id}} » sert deux fois.',
  idAhead: 'L’identifiant « {{id}} » dépasse lastId, qui vaut {{lastId}}.',
  playerMissing: 'La ronde {{round}} cite un joueur qui n’existe pas.',
  seatedTwice: '{{name}} figure deux fois dans la ronde {{round}}.',
  tableTwice: 'La ronde {{round}} a deux tables numérotées {{table}}.',
  seatBroken: '{{place}} cite un joueur ou une liste qui n’existe pas.',
  stray: '« {{id}} » renvoie à un joueur, une armée ou un territoire absent du fichier.',
  missing: 'Le fichier renvoie à « {{id}} », qui n’y figure pas.',
} satisfies Translation<'damage'>
