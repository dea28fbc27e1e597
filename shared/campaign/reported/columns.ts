/** What each column of a table of results holds. */
import { leastBy, range } from '../../core/lists'
import { plainText } from '../../core/names'
import { SIDES, type SideIndex } from '../../core/pair'
import { textsOf } from '../../core/wording'
import { widthOf, type Grid } from '../../rosters/tables/grid'
import type { Campaign } from '../model/schema'
import type { Track } from '../model/tracks'
import { trackColumns } from '../progress/state'

export const GAME_COLUMNS = [
  'round',
  'date',
  'table',
  'player1',
  'score1',
  'player2',
  'score2',
  'scores',
  'winner',
  'loser',
] as const
export type ResultColumn = (typeof GAME_COLUMNS)[number] | `${SideIndex}/${string}`

export interface ResultMapping {
  /** The place of the heading among the rows. */
  header: number | null
  columns: (ResultColumn | null)[]
}

export function trackColumn(side: SideIndex, trackId: string): ResultColumn {
  return `${side}/${trackId}`
}

const FIRST =
  /\b(1|a|one|un|home|domicile|your|my|votre|ton|mon|attacker|attaquant|winner|winning|vainqueur|gagnant)\b/
const SECOND =
  /\b(2|b|two|deux|away|exterieur|opponent|their|adversaire|adverse|defender|defenseur|loser|losing|perdant)\b/
const SCORE = /\b(scores?|points?|pts|vps?|pv)\b/
const PLAYER = /^((player|joueur|joueuse|name|nom|p|j) ?)+$|^$/
const FILLERS = /\b(s|of|de|du|l|the)\b/g
const SIMPLE: [RegExp, ResultColumn][] = [
  [/^(round|ronde|rd|manche|tour|week|semaine)( (no|n|number|numero))?$/, 'round'],
  [/^((game )?date( played| de la partie| of the game)?|day|jour|played on|joue le)$/, 'date'],
  [/^table( (no|n|number|numero))?$/, 'table'],
  [/^(result|resultat|outcome|who won|qui a gagne|winner|vainqueur|gagnant)$/, 'winner'],
  [/^(loser|perdant|vaincu)$/, 'loser'],
]

export function guessResultMapping({ rows }: Grid, campaign: Campaign): ResultMapping {
  const headed = rows
    .slice(0, 12)
    .map(({ cells }, header) => ({ header, columns: columnsUnder(cells, campaign) }))
  const best = leastBy(headed.filter(isComplete), ({ columns }) => -columns.filter(Boolean).length)
  const columns = range(widthOf(rows)).map((at) => best?.columns[at] ?? null)
  return { header: best?.header ?? null, columns }
}

/** Whether the columns tell who played and how it ended, or give a player's tracks. */
export function isComplete({ columns }: Pick<ResultMapping, 'columns'>): boolean {
  const has = (...wanted: ResultColumn[]): boolean => wanted.every((it) => columns.includes(it))
  const isGame =
    (has('player1', 'player2') || has('table')) &&
    (has('score1', 'score2') || has('scores') || has('winner'))
  return (
    isGame ||
    has('winner', 'loser') ||
    (has('player1') && columns.some((it) => it?.startsWith('0/')))
  )
}

/** Headings that name no side, as in "Score, Score", follow the order of the players' columns. */
function columnsUnder(headings: string[], campaign: Campaign): ResultMapping['columns'] {
  const words = headings.map((it) => plainText(it.replace(/(\p{L})(\d)/gu, '$1 $2')))
  const all = words.map((it) => candidatesFor(it, trackColumns(campaign)))
  const spare = spareScores(words, all)
  const candidates = all.map((it, at) => (spare.includes(at) ? [] : it))
  const columns: ResultMapping['columns'] = headings.map(() => null)
  const rank = (at: number): number =>
    2 * (candidates[at]?.length ?? 0) - Number(candidates[at]?.includes('player1'))
  for (const at of range(headings.length).sort((a, b) => rank(a) - rank(b))) {
    const placeOf = (...names: ResultColumn[]): number =>
      columns.findIndex((it) => it && names.includes(it))
    const [first, second] = [placeOf('player1'), placeOf('player2')]
    const isOpponentFirst = second >= 0 && second < first
    const inOrder = isOpponentFirst ? candidates[at]?.toReversed() : candidates[at]
    columns[at] = inOrder?.find((it) => !columns.includes(it)) ?? null
  }
  const scores = columns.filter(isAScore)
  return columns.map((it) => (isAScore(it) && scores.length === 1 ? 'scores' : it))
}

function isAScore(column: ResultColumn | null | undefined): boolean {
  return column === 'score1' || column === 'score2'
}

/** Beside "VP", "Points" is an army's cost. If that leaves no two scores, the organizer says which they are. */
function spareScores(headings: string[], candidates: ResultColumn[][]): number[] {
  const scores = range(headings.length).filter((at) => isAScore(candidates[at]?.[0]))
  const vague = scores.filter(
    (at) => !/\b(scores?|vps?|pv|victory|victoire)\b/.test(headings[at] ?? ''),
  )
  if (scores.length <= 2) return []
  return scores.length - vague.length === 2 ? vague : scores
}

function candidatesFor(heading: string, tracks: Track[]): ResultColumn[] {
  const simple = SIMPLE.find(([pattern]) => pattern.test(heading))
  if (simple || heading === '') return simple ? [simple[1]] : []
  const named = tracks.flatMap(({ id, name }) =>
    textsOf(name)
      .map((text) => plainText(text))
      .filter((text) => ` ${heading} `.includes(` ${text} `))
      .map((text) => ({ id, text })),
  )
  const track = leastBy(named, ({ text }) => -text.length)
  const rest = heading.replace(track?.text ?? '', '')
  const sides: SideIndex[] = SECOND.test(rest) ? [1] : FIRST.test(rest) ? [0] : [...SIDES]
  if (track) return sides.map((side) => trackColumn(side, track.id))
  const bare = rest
    .replace(FIRST, '')
    .replace(SECOND, '')
    .replace(FILLERS, '')
    .replace(/ +/g, ' ')
    .trim()
  const isScore =
    SCORE.test(bare) &&
    PLAYER.test(
      bare
        .replace(/\b(victory|victoire|game|final)\b/, '')
        .replace(new RegExp(SCORE, 'g'), '')
        .replace(/ +/g, ' ')
        .trim(),
    )
  if (isScore) return sides.map((side) => (side === 0 ? 'score1' : 'score2'))
  return PLAYER.test(bare) ? sides.map((side) => (side === 0 ? 'player1' : 'player2')) : []
}
