/** What each column of a table holds, told from its header or, failing that, its cells. */
import { mean, range } from '../../core/lists'
import { plainText } from '../../core/names'
import { parseNumber } from '../../core/numbers'
import { widthOf, type Grid, type Row } from './grid'

export const COLUMN_ROLES = [
  'unit',
  'models',
  'points',
  'pointsEach',
  'category',
  'mount',
  'options',
  'division',
  'brigade',
  'general',
  'quality',
  'formation',
  'strengthPoints',
  'activationPoints',
  'faction',
  'player',
  'firstName',
  'team',
] as const
export type ColumnRole = (typeof COLUMN_ROLES)[number]

export interface Mapping {
  /** The header's index among the rows; null if there is none. */
  header: number | null
  /** Null for a column that is left out. */
  columns: (ColumnRole | null)[]
}

/** English, French and some German, in plain words. A bare "name" or "total" depends on the other columns. */
const HEADERS: Record<ColumnRole | 'name' | 'total', RegExp> = {
  unit: /^(units?( name)?|name of( the)? unit|(nom (de l|d) )?unites?|regiments?|battalions?|bataillons?|troops?|troupes?|einheit(en)?)$/,
  models:
    /^((no|number|nb|nbre|nombre) (of |de )?)?(models?|figures?|figurines?|figs|stands|plaquettes|socles)$|^(model count|(unit )?size|strength|count|number|no|qty|quantity|effectifs?|taille|nombre|nbr?e?|qte|quantite|anzahl|modelle)$/,
  points:
    /^(points?|pts?|costs?|couts?|prix|valeur|value|points? (cost|value)|(cost|cout|valeur)( in| en)? (points|pts)|unit cost|punkte|kosten)$/,
  pointsEach: /^(points?|pts?|cost|cout|prix) ((per |par )?(model|fig|figurine)|each|unitaire)$/,
  total: /^(total( (des )?(points|pts|cost))?|(points|cout|prix) tota(l|ux))$/,
  category: /^(category|categorie|(unit )?type( d unite)?|section|role|slot|arm|arme)$/,
  mount: /^(mounts?|montures?)$/,
  options: /^(options?|equipment|equipements?|upgrades?|wargear|ameliorations?|notes?)$/,
  division: /^(divisions?|div)$/,
  brigade: /^(brigades?|bde|brig)$/,
  general: /^(generals?|generaux|commanders?|commandant|chef|leader)$/,
  quality: /^(quality|qualite|grade|class|classe|morale?)$/,
  formation: /^formations?$/,
  strengthPoints: /^(pf|sp|points? de force|strength points?)$/,
  activationPoints: /^(pa|ap|points? d activation|activation points?)$/,
  faction: /^(faction|army|armee|race|nation)$/,
  player:
    /^(players?( name)?|(nom du )?joueu(r|se)s?|participants?|members?|membres?|pseudo|last name|surname|nom de famille|full name|nom complet)$/,
  firstName: /^(first name|forename|prenom)$/,
  team: /^(teams?|equipes?)$/,
  name: /^(names?|noms?)$/,
}
type Heading = keyof typeof HEADERS

/** The other columns of a league table, whose points are not an army's. */
const STANDINGS =
  /^(rank|pos|position|place|rang|classement|played|games|p|pld|won|wins?|w|drawn|draws?|d|lost|loss(es)?|l|joues?|parties|j|victoires?|gagnes?|v|g|nuls?|n|defaites?|perdus?|platz|spiele|siege|unentschieden|niederlagen)$/
/** A sign-up form has questions for headers, and a word in each says what it asks. */
const FORM_STAMP = /^(timestamp|horodateur|zeitstempel|e ?mail( address)?|adresse e mail)$/
const QUESTIONS: [Heading, RegExp][] = [
  ['team', /\b(team|equipe)\b/],
  ['faction', /\b(army|faction|armee)\b/],
  ['player', /\b(name|nom|pseudo|called|appelez|appelles|heisst)\b/],
]
/** How far down a header may lie, under a title and notes. */
const HEADER_DEPTH = 12

export function guessMapping({ rows }: Grid): Mapping {
  const header = headerOf(rows)
  const columns = header
    ? withoutWordySizes(header.columns, rows.slice(header.index + 1))
    : guessFromCells(rows)
  return {
    header: header?.index ?? null,
    columns: range(widthOf(rows)).map((at) => columns[at] ?? null),
  }
}

/** In some games a unit's size is "Small" or "Large", which is no count of models. */
function withoutWordySizes(columns: Mapping['columns'], body: Row[]): Mapping['columns'] {
  const sizes = body.flatMap(({ cells }) => cells[columns.indexOf('models')] || [])
  const isWordy = sizes.length > 1 && sizes.every((size) => !/\d/.test(size))
  return columns.map((role) =>
    role === 'models' && isWordy ? (columns.includes('options') ? null : 'options') : role,
  )
}

/** The row near the top that names the most columns: several, or at least a unit or a player. */
export function headerOf(rows: Row[]): { index: number; columns: Mapping['columns'] } | undefined {
  const filled = [...rows.entries()].filter(([, { cells }]) => cells.some((cell) => cell.trim()))
  const isOneColumn = filled.every(([, { cells }]) => !cells.slice(1).some(Boolean))
  const known = ({ columns }: { columns: Mapping['columns'] }): number =>
    columns.filter(Boolean).length
  return filled
    .slice(0, HEADER_DEPTH)
    .map(([index, { cells }]) => ({ index, columns: rolesOf(cells) }))
    .filter(
      (row) => known(row) > 1 || row.columns.includes('unit') || row.columns.includes('player'),
    )
    .filter((row) => !isOneColumn || (row.index === filled[0]?.[0] && row.columns[0] === 'player'))
    .filter((row) => isOneColumn || (rows[row.index]?.cells.filter(Boolean).length ?? 0) > 1)
    .sort((a, b) => known(b) - known(a))[0]
}

function rolesOf(cells: string[]): Mapping['columns'] {
  const words = cells.map((cell) => plainText(cell.slice(0, 200)))
  const isForm =
    cells.filter((cell, at) => cell.endsWith('?') || FORM_STAMP.test(words[at] ?? '')).length > 1
  const headings = cells.map(
    (cell, at) =>
      headingOf(cell) ??
      (isForm ? (QUESTIONS.find(([, sign]) => sign.test(words[at] ?? ''))?.[0] ?? null) : null),
  )
  const isSized = headings.some((it) => it === 'models' || it === 'strengthPoints')
  const isAboutPlayers =
    isForm || words.filter((each) => STANDINGS.test(each)).length > Number(isSized)
  const has = (...wanted: Heading[]): boolean =>
    wanted.some((heading) => headings.includes(heading))
  const namesUnits =
    !isAboutPlayers &&
    !has('unit', 'firstName') &&
    has('models', 'points', 'total', 'pointsEach', 'strengthPoints', 'brigade') &&
    (has('models', 'player', 'strengthPoints', 'brigade') || !has('team', 'faction'))
  const roles = headings.map((heading) => {
    if (heading === 'name') return namesUnits ? 'unit' : has('unit', 'player') ? null : 'player'
    if (heading === 'points' && has('total')) return 'pointsEach'
    return heading === 'total' ? 'points' : heading
  })
  return roles.map((role, at) => (roles.indexOf(role) === at ? role : null))
}

function headingOf(cell: string): Heading | null {
  const words = plainText(cell.slice(0, 60).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
  const bare = plainText(cell.slice(0, 60).replace(/\(.*\)/, ''))
  const headings = Object.keys(HEADERS) as Heading[]
  const fitting = (text: string): Heading | undefined =>
    headings.find((it) => HEADERS[it].test(text))
  return fitting(words) ?? fitting(bare) ?? null
}

/** The first column of text names the unit; of the figures, the larger are points. */
function guessFromCells(rows: Row[]): Mapping['columns'] {
  const sizes = range(widthOf(rows)).map((at) => {
    const numbers = rows.map(({ cells }) => parseNumber(cells[at] ?? '')).filter((it) => it.ok)
    return numbers.length * 2 >= rows.length ? mean(numbers.map(({ value }) => value)) : undefined
  })
  const [largest, second] = [...sizes.keys()]
    .filter((at) => sizes[at] !== undefined)
    .sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0))
  const text = sizes.findIndex(
    (size, at) => size === undefined && rows.some(({ cells }) => cells[at]),
  )
  const onlyCounts = second === undefined && (sizes[largest ?? -1] ?? 0) < 30
  return sizes.map((_, at) => {
    if (at === text) return largest === undefined ? 'player' : 'unit'
    if (at === largest) return onlyCounts ? 'models' : 'points'
    return at === second ? 'models' : null
  })
}
