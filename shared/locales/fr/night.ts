import type { Translation } from '../catalogue'

export default {
  rule: {
    sight: {
      title: 'Distance de vision',
      text: 'Avant chaque tour, on tire la distance à laquelle voit chaque unité : 2D6″ en vision classique, le triple en vision nocturne. Pour qui se sert de la vision classique, un terrain difficile est dangereux.',
    },
    dark: {
      title: 'Le couvert de la nuit',
      text: 'Une cible non éclairée a un couvert partiel à découvert (− 1 pour toucher), et complet derrière un couvert (− 2). Une unité éclairée est visible comme en plein jour, à toute distance ; une seule figurine éclairée éclaire toute son unité.',
    },
    torches: {
      title: 'Torches et lanternes',
      text: 'Elles coûtent 1 point par figurine, pour toute l’unité et ses personnages. Tant qu’elles brûlent, l’unité voit à 24″ quelle que soit sa vision, et elle est éclairée. Les allumer ou les éteindre lui coûte son mouvement. Une figurine luminescente vaut une torche impossible à éteindre.',
    },
    lights: {
      title: 'Éclairages et marqueurs',
      text: 'Un brasero ou un grand feu coûte 50 points et se place dans la zone de déploiement de son acheteur. Il éclaire toute unité à 12″ ou moins. Laissez des dés près de chaque unité pour noter sa vision, et un marqueur sur celles qui sont éclairées.',
    },
    mannslieb: {
      title: 'Mannslieb',
      text: 'En option, le premier joueur lance un dé. Sur 1, nuit sans lune : 1D6″ en vision classique, 1D6″ × 6 en vision nocturne. Sur 2–5, lune gibbeuse : rien ne change. Sur 6, pleine lune : 2D6″ × 3 et 2D6″ × 6.',
    },
    morrslieb: {
      title: 'Morrslieb',
      text: 'En option, le dernier joueur lance 2D6 pour le présage de la lune verte.',
    },
  },
  note: {
    turn: 'Un jet de vision vaut pour les deux moitiés du tour, et un personnage voit avec l’unité qu’il a rejointe.',
    mount:
      'Si l’index des visions cite la monture ou la bête de trait, sa vision vaut pour toute la figurine.',
    burning: 'Les torches brûlent au début de la bataille.',
    newMoon:
      'Sans lune, nous gardons le × 6 de l’auteur pour la vision nocturne, même si cette nuit n’est alors pas plus noire en moyenne.',
    calendar:
      'La lune peut aussi suivre la date des rondes sur ses 25 jours : 4 sans lune, 17 gibbeuse, 4 pleine.',
    unwritten: 'L’auteur n’a pas écrit cette table : c’est à l’organisateur de la remplir.',
    outlives:
      'Un personnage qui survit à son unité garde sa torche allumée ou éteinte, et fait son propre jet de vision.',
    firstPlayer: 'Dans un raid, le premier joueur est celui dont la carte sort en premier.',
  },
  moon: { new: 'Nuit sans lune', gibbous: 'Lune gibbeuse', full: 'Pleine lune' },
  step: {
    moon: '{{names}} : jet de Mannslieb',
    morrslieb: '{{names}} : jet de Morrslieb',
    sight: 'Tour {{turn}} : jusqu’où voit chaque unité ?',
  },
  dice: '{{dice}}D6',
  diceTimes: '{{dice}}D6 × {{times}}',
  tonight: 'vision classique {{classic}}, vision nocturne {{night}}.',
  moonLater: 'La lune se tire au début du premier tour.',
  omen: '{{text}}',
  noOmen: 'Rien ne se passe',
  omenOf: 'Présage sur un {{sum}}',
  lit: 'Éclairée',
  sees: 'Voit à',
  douse: 'Éteindre',
  kindle: 'Allumer',
  nearLight: 'Près d’un feu',
  danger: 'Danger',
  dangerHint: 'Un terrain difficile est dangereux pour cette unité.',
  chanceToSee: 'Chances de voir',
  purchases: 'Torches et éclairages',
  lightsBought: 'Éclairages (50 pts pièce)',
  lightCount_one: '{{count}} éclairage',
  lightCount_other: '{{count}} éclairages',
  question: 'Cette unité voit-elle celle-là ?',
  watcher: 'L’unité qui regarde',
  target: 'La cible',
  distance: 'Distance (pouces)',
  coverByDay: 'Le couvert de la cible en plein jour',
  byDay: {
    none: 'À découvert',
    partial: 'Derrière un couvert partiel',
    full: 'Derrière un couvert complet',
  },
  cover: {
    none: 'Elle n’a pas de couvert.',
    partial: 'Elle a un couvert partiel (− 1 pour toucher).',
    full: 'Elle a un couvert complet (− 2 pour toucher).',
  },
  answer: {
    lit: 'Oui : la cible est éclairée.',
    yes: 'Oui : l’unité voit à {{inches}}″.',
    no: 'Non : l’unité ne voit qu’à {{inches}}″.',
    unrolled: 'Avant le jet, les chances sont de {{chance}}.',
    chanceWas: 'Les chances étaient de {{chance}}.',
  },
  fault: {
    glows: 'L’unité {{unit}} est luminescente, et ne peut pas s’éteindre.',
    noTorches: 'L’unité {{unit}} n’a pas de torches.',
    moveSpent: 'L’unité {{unit}} a déjà consacré le mouvement de ce tour à ses torches.',
    noLights: 'Aucune des deux armées n’a acheté d’éclairage.',
    total: 'Ces dés font de {{least}} à {{most}}, pas {{total}}.',
  },
  account: {
    moon: 'Mannslieb : {{moon}}.',
    morrslieb: 'Morrslieb donne {{sum}} : {{omen}}',
    sight: 'Vision au tour {{turn}}.',
    sees: '{{unit}} : {{inches}}″.',
    seesTimes: '{{unit}} : {{sum}} × {{times}} = {{inches}}″.',
    douses: '{{unit}} : torches éteintes, au prix du mouvement.',
    lights: '{{unit}} : torches allumées, au prix du mouvement.',
    nears: '{{unit}} : à 12″ d’un éclairage.',
    leaves: '{{unit}} : de retour dans le noir.',
  },
  marker: {
    torches: 'Torches',
    luminescent: 'Luminescent',
    light: 'Éclairage, 12″',
    lit: 'Éclairée',
  },
  sheet: {
    tonight: 'La lune de ce soir :',
    dice: 'Vision en pouces',
    glows: '{{inches}}, luminescente',
    torches: '{{inches}} aux torches, sinon {{dice}}',
    markers: 'Marqueurs de nuit',
    markersHint:
      'Découpez sur les pointillés. Retournez un marqueur de torches quand elles sont éteintes.',
  },
  rollTheRest: 'Lancer pour les autres unités',
} satisfies Translation<'night'>
