/** The standings and the pairings as plain rows, for every form in which they are shared. */
import {
  currentRoster,
  findRound,
  lastScoredRound,
  playerIdsIn,
  playerOf,
  playersOn,
} from '../../campaign/model/lookup'
import type { Campaign, Player, Round } from '../../campaign/model/schema'
import { standingsOf } from '../../campaign/standings/standings'
import { ok, type Result } from '../../core/result'
import { battleTitle } from '../../figures/battle-words'
import { armyName } from '../../figures/roster-words'
import type { Words } from '../../locales/words'

export type Cell = string | number

export interface Grid {
  title: string
  headers: string[]
  rows: Cell[][]
}

/** Short enough for a chat: a figure, who it is about, and a few words. */
export interface Notice {
  title: string
  subtitle: string
  lines: { figure: string; sides: Player[][]; detail: string }[]
  foot?: string
}

export function placesByName(
  campaign: Campaign,
  round: Round,
  { t, language }: Words,
): { player: Player; place: string }[] {
  const placed = (ids: string[], place: string): { player: Player; place: string }[] =>
    ids.map((id) => ({ player: playerOf(campaign, id), place }))
  const collator = new Intl.Collator(language, { numeric: true })
  return [
    ...round.battles.flatMap((battle) =>
      placed(playerIdsIn(battle), t('round.tableNumber', { table: battle.table })),
    ),
    ...placed(round.byes, t('outcome.bye')),
    ...placed(round.unpaired, t('seating.waiting')),
    ...placed(round.absent, t('round.absent')),
  ].sort((a, b) => collator.compare(a.player.name, b.player.name))
}

function standingsTitle(campaign: Campaign, { t }: Words): string {
  const round = lastScoredRound(campaign)
  return round > 0 ? t('standings.after', { round }) : t('screen.standings')
}

const COUNTS = ['points', 'played', 'won', 'drawn', 'lost', 'byes'] as const
const TIE_BREAKS = ['opponents', 'difference', 'scored'] as const

export function standingsGrid(campaign: Campaign, words: Words): Grid {
  const { t } = words
  return {
    title: `${campaign.name} – ${standingsTitle(campaign, words)}`,
    headers: [
      ...(['rank', 'player', ...COUNTS] as const).map((column) => t(`standings.${column}`)),
      ...TIE_BREAKS.map((each) => t(`tieBreak.${each}.short`)),
      t('standings.army'),
      t('players.team'),
    ],
    rows: standingsOf(campaign).map((standing) => {
      const { rank, player, tieBreaks } = standing
      const roster = currentRoster(campaign, player)
      return [
        ...[rank, player.name, ...COUNTS.map((count) => standing[count])],
        ...TIE_BREAKS.map((each) => Math.round(100 * tieBreaks[each]) / 100),
        roster ? armyName(roster, words) : '',
        campaign.teams.find(({ id }) => id === player.teamId)?.name ?? '',
      ]
    }),
  }
}

export function standingsNotice(campaign: Campaign, words: Words): Notice {
  const lines = standingsOf(campaign).map(({ rank, player, points, won, drawn, lost }) => ({
    figure: String(rank),
    sides: [[player]],
    detail: `${words.t('count.points', { count: points })} (${words.t('news.record', { won, drawn, lost })})`,
  }))
  return { title: campaign.name, subtitle: standingsTitle(campaign, words), lines }
}

export function pairingsNotice(campaign: Campaign, number: number, words: Words): Result<Notice> {
  const found = findRound(campaign, number)
  if (!found.ok) return found
  const { battles, byes, date } = found.value.round
  const { t } = words
  return ok({
    title: campaign.name,
    subtitle: `${t('pack.pairings', { round: number })} · ${words.date(date)}`,
    lines: battles.map((battle) => ({
      figure: String(battle.table),
      sides: battle.sides.map((side) => playersOn(campaign, side)),
      detail: battleTitle(campaign, battle, words),
    })),
    foot:
      byes.length > 0
        ? t('round.byeFor', { names: byes.map((id) => playerOf(campaign, id).name) })
        : undefined,
  })
}
