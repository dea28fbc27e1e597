/**
 * Our four scenarios, on a 180 × 120 cm table. A new campaign takes a copy, which it may edit.
 * They score in victory points, so that one scale and one tie-break serve every scenario.
 */
import { worded, type Wording } from '../../core/wording'
import type { CustomScenario } from '../../rules/custom-scenario'
import { plus, type Point } from '../../table/geometry'
import {
  blob,
  newPiece,
  readyPiece,
  type Piece,
  type PieceKind,
  type ReadyKind,
} from '../../table/pieces'
import type { ScenarioDraft, StoredScenario } from '../model/custom-scenarios'

const TABLE = { widthMm: 1800, depthMm: 1200 }
const NO_NEED = { count: 0, kind: 'any' } as const

type Placed = (id: string) => Piece

function box(kind: PieceKind, [left, top]: Point, [right, bottom]: Point): Placed {
  return (id) =>
    newPiece(id, kind, [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ])
}

function disc(kind: PieceKind, centre: Point, reach: Point): Placed {
  return (id) =>
    newPiece(
      id,
      kind,
      blob(reach, Array<number>(12).fill(1)).map((corner) => plus(corner, centre)),
    )
}

function ready(kind: ReadyKind, centre: Point): Placed {
  return (id) => readyPiece(id, kind, centre)
}

function laidOut(...pieces: Placed[]): Pick<CustomScenario, 'widthMm' | 'depthMm' | 'pieces'> {
  return { ...TABLE, pieces: pieces.map((place, at) => place(`piece-${at + 1}`)) }
}

const REARGUARD: StoredScenario = {
  id: 'rearguard',
  name: worded('Rearguard', 'Arrière-garde'),
  briefing: worded(
    'A beaten army needs one more hour. Those left behind must sell the road dearly, and the pursuers must not stop to pay.',
    'Une armée battue a besoin d’une heure encore. Ceux qui restent doivent vendre cher la route, et les poursuivants ne pas s’arrêter pour payer.',
  ),
  defender: {
    orders: worded(
      'Deploys first, anywhere in its zone. From turn 5, its units may leave by the edge behind the objective, and are then safe.',
      'Se déploie en premier, n’importe où dans sa zone. Dès le tour 5, ses unités peuvent sortir par le bord derrière l’objectif, et sont alors sauves.',
    ),
    budget: 70,
    needs: NO_NEED,
  },
  attacker: {
    orders: worded(
      'Deploys second. A unit that ends its move in the objective zone may leave the table in pursuit.',
      'Se déploie en second. Une unité qui finit son mouvement dans la zone d’objectif peut quitter la table pour poursuivre.',
    ),
    budget: 100,
    needs: { count: 4, kind: 'any' },
  },
  turns: 6,
  firstTurn: 'attacker',
  objectives: [
    {
      text: worded('A unit leaves in pursuit', 'Une unité part à la poursuite'),
      for: 'attacker',
      points: 300,
      times: 4,
    },
    {
      text: worded(
        'A turn ends, and no enemy has yet left',
        'Un tour s’achève sans qu’aucun ennemi soit sorti',
      ),
      for: 'defender',
      points: 100,
      times: 6,
    },
    {
      text: worded('A unit gets away', 'Une unité se replie'),
      for: 'defender',
      points: 100,
      times: 4,
    },
  ],
  killPoints: 100,
  conditions: [],
  ...laidOut(
    box('attacker', [0, 0], [300, 1200]),
    box('defender', [800, 0], [1400, 1200]),
    box('objective', [1550, 300], [1800, 900]),
    ready('wood', [620, 230]),
    ready('hill', [1080, 900]),
    ready('ruin', [1050, 280]),
    ready('wood', [560, 1000]),
  ),
}

const AMBUSH: StoredScenario = {
  id: 'ambush',
  name: worded('Ambush', 'Embuscade'),
  briefing: worded(
    'A column is strung out on the road with its baggage when the woods on both sides come alive.',
    'Une colonne s’étire sur la route avec ses bagages quand, des deux côtés, les bois s’animent.',
  ),
  defender: {
    orders: worded(
      'Deploys first, in march order, facing the objective, and gives the baggage to one unit. If that unit is destroyed in melee, the baggage is taken.',
      'Se déploie en premier, en ordre de marche, face à l’objectif, et confie les bagages à une unité. Si elle est détruite en mêlée, les bagages sont pris.',
    ),
    budget: 100,
    needs: { count: 4, kind: 'any' },
  },
  attacker: {
    orders: worded(
      'Deploys second, with at least one unit in each of its zones. It may not charge in turn 1.',
      'Se déploie en second, avec au moins une unité dans chacune de ses zones. Ne peut pas charger au tour 1.',
    ),
    budget: 80,
    needs: { count: 2, kind: 'infantry' },
  },
  turns: 6,
  firstTurn: 'attacker',
  objectives: [
    {
      text: worded('The baggage is taken', 'Les bagages sont pris'),
      for: 'attacker',
      points: 500,
      times: 1,
    },
    {
      text: worded('The baggage reaches the objective', 'Les bagages atteignent l’objectif'),
      for: 'defender',
      points: 500,
      times: 1,
    },
    {
      text: worded('Another unit reaches the objective', 'Une autre unité atteint l’objectif'),
      for: 'defender',
      points: 100,
      times: 4,
    },
    {
      text: worded('The enemy general falls', 'Le général ennemi tombe'),
      for: 'both',
      points: 200,
      times: 1,
    },
  ],
  killPoints: 100,
  conditions: [],
  ...laidOut(
    box('attacker', [300, 0], [1500, 200]),
    box('attacker', [300, 1000], [1500, 1200]),
    box('defender', [0, 500], [1100, 700]),
    box('objective', [1550, 400], [1800, 800]),
    ready('wood', [450, 290]),
    ready('wood', [1300, 270]),
    ready('wood', [620, 920]),
    ready('hill', [1280, 900]),
  ),
}

const CROSSING: StoredScenario = {
  id: 'crossing',
  name: worded('Crossing', 'Franchissement'),
  briefing: worded(
    'The marsh can be passed dry-shod in two places only. One army has to be on the far side by nightfall.',
    'Le marais ne se passe à pied sec qu’en deux endroits. Une armée doit être de l’autre côté à la nuit.',
  ),
  defender: {
    orders: worded(
      'Deploys first. A ford is held by the side with more units on it.',
      'Se déploie en premier. Un gué est tenu par le camp qui y a le plus d’unités.',
    ),
    budget: 85,
    needs: NO_NEED,
  },
  attacker: {
    orders: worded(
      'Deploys second. The marsh is difficult ground for infantry, and closed to all else.',
      'Se déploie en second. Le marais est un terrain difficile pour l’infanterie, et interdit au reste.',
    ),
    budget: 100,
    needs: { count: 1, kind: 'infantry' },
  },
  turns: 6,
  firstTurn: 'attacker',
  objectives: [
    {
      text: worded(
        'A ford is held at the end of turn 3 or 6',
        'Un gué est tenu à la fin du tour 3 ou 6',
      ),
      for: 'both',
      points: 200,
      times: 4,
    },
    {
      text: worded('A unit is across at the end', 'Une unité a traversé à la fin'),
      for: 'attacker',
      points: 100,
      times: 5,
    },
    {
      text: worded(
        'No enemy is in the defender’s zone at the end',
        'Aucun ennemi dans la zone du défenseur à la fin',
      ),
      for: 'defender',
      points: 300,
      times: 1,
    },
  ],
  killPoints: 100,
  conditions: [],
  ...laidOut(
    box('defender', [0, 0], [1800, 300]),
    box('attacker', [0, 900], [1800, 1200]),
    box('objective', [350, 475], [600, 725]),
    box('objective', [1200, 475], [1450, 725]),
    disc('marsh', [175, 600], [175, 110]),
    disc('marsh', [900, 600], [300, 120]),
    disc('marsh', [1625, 600], [175, 110]),
    ready('hill', [1400, 250]),
    ready('wood', [300, 930]),
  ),
}

const LAST_STAND: StoredScenario = {
  id: 'last-stand',
  name: worded('Last stand', 'Dernier carré'),
  briefing: worded(
    'There is nowhere left to go. A few hold the ruins on the hill, and the enemy comes from both sides.',
    'Il n’y a plus nulle part où aller. Une poignée tient les ruines de la colline, et l’ennemi vient des deux côtés.',
  ),
  defender: {
    orders: worded(
      'Deploys first. Its units never leave the table: one that would flee stands where it is, and loses a model or stand.',
      'Se déploie en premier. Ses unités ne quittent jamais la table : celle qui devrait fuir reste sur place, et perd une figurine ou un socle.',
    ),
    budget: 60,
    needs: { count: 1, kind: 'infantry' },
  },
  attacker: {
    orders: worded(
      'Deploys second, with at least a third of its units in each zone. The hill is held by the side with more units on it.',
      'Se déploie en second, avec au moins un tiers de ses unités dans chaque zone. La colline est tenue par le camp qui y a le plus d’unités.',
    ),
    budget: 100,
    needs: { count: 2, kind: 'any' },
  },
  turns: 7,
  firstTurn: 'defender',
  objectives: [
    {
      text: worded(
        'The hill is held at the end of a turn, from turn 4',
        'La colline est tenue à la fin d’un tour, dès le tour 4',
      ),
      for: 'both',
      points: 200,
      times: 4,
    },
    {
      text: worded('The defending general lives to the end', 'Le général du défenseur survit'),
      for: 'defender',
      points: 300,
      times: 1,
    },
    {
      text: worded('No defender is left', 'Il ne reste aucun défenseur'),
      for: 'attacker',
      points: 500,
      times: 1,
    },
  ],
  killPoints: 100,
  conditions: [],
  ...laidOut(
    box('attacker', [0, 0], [250, 1200]),
    box('attacker', [1550, 0], [1800, 1200]),
    box('defender', [600, 200], [1200, 1000]),
    box('objective', [700, 600], [1100, 950]),
    ready('hill', [900, 800]),
    ready('ruin', [900, 400]),
    ready('wood', [440, 220]),
    ready('wood', [1360, 1000]),
  ),
}

export const OUR_SCENARIOS = [REARGUARD, AMBUSH, CROSSING, LAST_STAND]

/** The custom scenario that the editor starts from. */
export function blankScenario(name: Wording): ScenarioDraft {
  const role = { orders: '', budget: 100, needs: NO_NEED }
  return {
    name,
    briefing: '',
    attacker: role,
    defender: role,
    turns: 6,
    firstTurn: 'attacker',
    objectives: [],
    killPoints: 100,
    conditions: [],
    ...laidOut(box('defender', [0, 0], [1800, 300]), box('attacker', [0, 900], [1800, 1200])),
  }
}
