import type { Translation } from '../catalogue'

export default {
  rule: {
    height: {
      title: 'Haut ou bas',
      text: 'Un terrain en zone remplit tout son contour, jusqu’à son sommet. S’il atteint une silhouette de soldat, il est haut et bloque la vue. Convenez d’avance de son couvert, et s’il est difficile.',
    },
    sight: {
      title: 'Ligne de vue',
      text: 'Entre deux figurines, ne tenez pas compte d’un élément où l’une se trouve, même en partie. Elles se voient si une droite joint leurs socles sans traverser d’élément haut.',
    },
    attack: {
      title: 'L’attaque',
      text: 'Le chef de l’unité attaquante doit voir un défenseur. Chaque attaquant qui voit un défenseur tire. L’unité visée ne peut pas subir plus de blessures que ses figurines visibles n’ont de points de vie.',
    },
    cover: {
      title: 'Le couvert',
      text: 'Est protégé le défenseur qui se tient dans un élément, ou que le chef ne voit pas du tout. De même celui que masque en partie un élément à portée ½ de lui, sauf si le chef touche cet élément. Il faut une moitié de figurines protégées pour être à couvert.',
    },
  },
  note: {
    silhouette: 'Une silhouette fait 42 mm, et la portée ½ 3″ (76,2 mm).',
    touching:
      'Un socle à 0,5 mm ou moins du contour d’un élément touche celui-ci. S’il empiète de plus de 0,5 mm, il est dedans.',
    heavy: 'Le couvert est lourd dès qu’un élément lourd protège une figurine.',
  },
  question: {
    leaderSees: 'Le chef voit-il un défenseur ?',
    othersSee: 'Les autres attaquants voient-ils tous un défenseur ?',
    allVisible: 'Tous les défenseurs sont-ils en vue ?',
    leaderInside: 'Le chef est-il dans un élément ?',
    leaderTouches: 'Le chef touche-t-il un élément ?',
    halfProtected: 'La moitié de l’unité est-elle protégée ?',
    heavy: 'Un élément lourd protège-t-il un défenseur ?',
  },
  yes: 'Oui',
  no: 'Non',
  again: 'Une autre attaque',
  counts: {
    apart:
      'Comptez les défenseurs qui sont dans un élément, ceux que le chef ne voit pas du tout, et ceux que masque en partie un élément à portée ½ d’eux.',
    touching:
      'Comptez les défenseurs qui sont dans un élément, et ceux que le chef ne voit pas du tout. Un défenseur masqué en partie ne compte que s’il est à portée ½ de l’élément et que le chef ne touche pas celui-ci.',
    inside:
      'L’élément où se trouve le chef ne protège que les défenseurs qui y sont. Pour les autres éléments, comptez ceux qui sont dedans, entièrement cachés, ou masqués en partie à portée ½.',
  },
  verdict: {
    impossible: 'Attaque impossible',
    none: 'Pas de couvert',
    light: 'Couvert léger',
    heavy: 'Couvert lourd',
    allShoot: 'Tous les attaquants tirent.',
    someShoot: 'Seuls tirent les attaquants qui voient un défenseur.',
    allExposed: 'Tous les défenseurs peuvent être blessés.',
    someExposed: 'Seuls les défenseurs en vue peuvent être blessés.',
  },
  figures: {
    shooters_one: '{{count}} tireur sur {{of}}.',
    shooters_other: '{{count}} tireurs sur {{of}}.',
    protected_one: '{{count}} protégé sur {{of}}.',
    protected_other: '{{count}} protégés sur {{of}}.',
    wounds_one: '{{count}} blessure au plus.',
    wounds_other: '{{count}} blessures au plus.',
  },
  because: {
    inside: 'Protégée, car dans le terrain ({{pieces}}).',
    hidden: 'Protégée, car tout à fait cachée au chef ({{pieces}}).',
    behind: 'Protégée, car masquée en partie à portée ½ ({{pieces}}).',
    exposed: 'Rien ne protège cette figurine.',
  },
  key: {
    leader: 'Chef, qui tire',
    blind: 'Ne tire pas',
    seen: 'Défenseur en vue',
    unseen: 'Hors de vue',
    protected: 'Protégé',
    shadows: 'Caché au chef',
    'half-range': 'Portée ½',
  },
  party: { attackers: 'Attaquants', defenders: 'Défenseurs' },
  leaderOf: '{{unit}} : chef d’unité',
  modelOf: '{{unit}} : figurine {{number}}',
  countOf: '{{unit}} : nombre de figurines',
  fromRoster: 'Depuis une liste…',
  promote: 'En faire le chef d’unité',
  placeHint:
    'Placez les deux unités, depuis une liste ou par leur nombre de figurines : le verdict se met à jour à chaque déplacement.',
  lessons: 'Six exemples',
  case: 'Cas {{number}}',
  lesson: {
    case1: 'Le bois cache toute l’unité au chef.',
    case2: 'Le chef voit au ras d’un angle qu’il touche.',
    case3: 'Le chef voit au ras d’un angle, sans le toucher.',
    case4: 'Seul le chef attaquant est dans le bois.',
    case5: 'Seul le chef en défense est dans le bois.',
    case6: 'Les deux chefs sont dans le bois, et eux seuls.',
  },
  lessonHint: 'Vous pouvez tout déplacer : un exemple n’est jamais enregistré.',
  leaveLesson: 'Revenir à la table',
} satisfies Translation<'cover'>
