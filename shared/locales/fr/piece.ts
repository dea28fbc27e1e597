import type { Translation } from '../catalogue'

export default {
  ruin: 'Ruine',
  wall: 'Mur',
  other: 'Élément',
  wood: 'Bois',
  hill: 'Colline',
  village: 'Village',
  marsh: 'Marais',
  attacker: 'Attaquant',
  defender: 'Défenseur',
  objective: 'Objectif',
} satisfies Translation<'piece'>
