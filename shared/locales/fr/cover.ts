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
      text: 'Le chef d’unité doit voir un défenseur. Tout attaquant qui en voit un tire. L’unité ne subit pas plus de blessures que ses figurines visibles n’ont de points de vie.',
    },
    cover: {
      title: 'Le couvert',
      text: 'Est protégé le défenseur qui se tient dans un élément, ou que le chef ne voit pas du tout. De même celui que masque en partie un élément à portée ½ de lui, sauf si le chef touche cet élément. Il faut une moitié de figurines protégées pour être à couvert.',
    },
  },
  note: {
    silhouette: 'Une silhouette fait 42 mm, et la portée ½ 3″ (76,2 mm).',
    touching: 'À 0,5 mm d’un contour, un socle le touche. S’il mord davantage, il est dedans.',
    heavy: 'Le couvert est lourd dès qu’un élément lourd protège une figurine.',
  },
  question: {
    leaderSees: 'Le chef voit-il un défenseur ?',
    othersSee: 'Chaque autre attaquant en voit-il un ?',
    allVisible: 'Tous les défenseurs sont-ils en vue ?',
    leaderInside: 'Le chef est-il dans un élément ?',
    leaderTouches: 'Le chef touche-t-il un élément ?',
    halfProtected: 'La moitié de l’unité est-elle protégée ?',
    heavy: 'Un élément lourd en protège-t-il ?',
  },
  yes: 'Oui',
  no: 'Non',
  again: 'Une autre attaque',
  counts: {
    apart:
      'Comptez ceux qui sont dans un élément, ceux que le chef ne voit pas du tout, et ceux que masque en partie un élément à portée ½ d’eux.',
    touching:
      'Comptez ceux qui sont dans un élément, et ceux que le chef ne voit pas du tout. Être masqué en partie ne vaut qu’à portée ½ d’un élément que le chef ne touche pas.',
    inside:
      'L’élément du chef ne protège que ceux qui s’y tiennent. Pour tout autre, comptez ceux qui sont dedans, tout à fait cachés, ou masqués en partie à portée ½.',
  },
  verdict: {
    impossible: 'Attaque impossible',
    none: 'Pas de couvert',
    light: 'Couvert léger',
    heavy: 'Couvert lourd',
    allShoot: 'Tous les attaquants tirent.',
    someShoot: 'Seuls tirent les attaquants qui voient un défenseur.',
    allExposed: 'Tous les défenseurs peuvent être blessés.',
    someExposed: 'Les blessures s’arrêtent aux points de vie des défenseurs en vue.',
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
    'Placez les deux unités, depuis une liste ou par leur nombre de figurines : le verdict suit chaque mouvement.',
  lessons: 'Les six cas',
  case: 'Cas {{number}}',
  lesson: {
    case1: 'Le bois cache toute l’unité au chef.',
    case2: 'Le chef voit au ras d’un angle qu’il touche.',
    case3: 'Le chef voit au ras d’un angle, sans le toucher.',
    case4: 'Seul le chef attaquant est dans le bois.',
    case5: 'Seul le chef en défense est dans le bois.',
    case6: 'Les deux chefs sont dans le bois, et eux seuls.',
  },
  lessonHint: 'Déplacez tout à loisir : une leçon n’est pas enregistrée.',
  leaveLesson: 'Revenir à la table',
} satisfies Translation<'cover'>
