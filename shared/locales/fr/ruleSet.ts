import type { Translation } from '../catalogue'

export default {
  night: {
    name: 'Combat nocturne',
    use: 'Toute bataille peut se livrer de nuit, et chaque unité a une vision classique ou nocturne.',
    credit:
      'Le combat nocturne est de HFXleol, pour Warhammer: The Old World ; la rédaction est la nôtre.',
  },
  cover: {
    name: 'Terrain en zone',
    use: 'Le plateau calcule lignes de vue et couvert, et chaque unité a des points de vie et une taille de socle.',
    credit:
      'Le terrain en zone suit un guide non signé pour Star Wars: Legion ; la rédaction est la nôtre.',
  },
  morale: {
    name: 'Pistes de moral',
    use: 'Les listes sont des ordres de bataille, et toute bataille peut compter les points de force (PF) et tester le moral.',
    credit:
      'Les tests d’action et de moral sont de Neveu ; la rédaction et les tableaux sont les nôtres.',
  },
} satisfies Translation<'ruleSet'>
