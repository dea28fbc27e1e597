/** The standings and the pairings as plain rows, for every form in which they are shared. */
import { planOf } from '../../campaign/model/calendar'
import {
  currentRoster,
  findRound,
  namesOn,
  playerIdsIn,
  playerOf,
  playersOn,
  teamOf,
} from '../../campaign/model/lookup'
import { lastScoredRound, restingIn } from '../../campaign/model/state-of-play'
import type { Campaign, Player, Round } from '../../campaign/model/schema'
import { stateAfter, trackColumns } from '../../campaign/progress/state'
import { standingsOf } from '../../campaign/standings/standings'
import { teamStandings } from '../../campaign/standings/teams'
import { standingsTitleAfter } from '../../campaign/standings/title'
import { groupBy } from '../../core/lists'
import { bySide } from '../../core/pair'
import { ok, type Result } from '../../core/result'
import { battleTitle, budgetOf } from '../../figures/battle-words'
import { armyName } from '../../figures/roster-words'
import { announcedFacts, hasOwnBudgets, periodOf, teamMeetingsOf } from '../../figures/round-words'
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
  /** Lines that follow the list. */
  notes: string[]
}

export function placesByName(
  campaign: Campaign,
  round: Round,
  { t, language }: Words,
): { player: Player; place: string }[] {
  const placed = (ids: string[], place: string): { player: Player; place: string }[] =>
    ids.map((id) => ({ player: playerOf(campaign, id), place }))
  const collator = new Intl.Collator(language, { numeric: true })
  const tables = groupBy(
    round.battles.flatMap((battle) => playerIdsIn(battle).map((id) => ({ id, battle }))),
    ({ id }) => id,
  )
  const resting = restingIn(round)
  return [
    ...[...tables].flatMap(([id, seats]) =>
      placed(
        [id],
        t('round.tableNumber', { table: seats.map(({ battle }) => battle.table).join(', ') }),
      ),
    ),
    ...placed(round.byes, t('outcome.bye')),
    ...placed(resting, t('round.rests')),
    ...placed(
      round.unpaired.filter((id) => !resting.includes(id)),
      t('seating.waiting'),
    ),
    ...placed(round.absent, t('round.absent')),
  ].sort((a, b) => collator.compare(a.player.name, b.player.name))
}

function standingsTitle(campaign: Campaign, words: Words): string {
  const round = lastScoredRound(campaign)
  return words.tell(standingsTitleAfter(campaign, round))
}

const COUNTS = ['points', 'played', 'won', 'drawn', 'lost', 'byes'] as const
const TIE_BREAKS = ['opponents', 'difference', 'scored'] as const

export function standingsGrid(campaign: Campaign, words: Words): Grid {
  const { t } = words
  const tracks = trackColumns(campaign)
  const state = stateAfter(campaign)
  return {
    title: `${campaign.name} – ${standingsTitle(campaign, words)}`,
    headers: [
      ...(['rank', 'player', ...COUNTS] as const).map((column) => t(`standings.${column}`)),
      ...TIE_BREAKS.map((each) => t(`tieBreak.${each}.short`)),
      t('standings.army'),
      t('players.team'),
      ...tracks.map(({ name }) => words.text(name)),
    ],
    rows: standingsOf(campaign).map((standing) => {
      const { rank, player, tieBreaks } = standing
      const roster = currentRoster(campaign, player)
      return [
        ...[rank, player.name, ...COUNTS.map((count) => standing[count])],
        ...TIE_BREAKS.map((each) => Math.round(100 * tieBreaks[each]) / 100),
        roster ? armyName(roster, words) : '',
        teamOf(campaign, player.teamId)?.name ?? '',
        ...tracks.map((track) => state.valueFor(player, track)),
      ]
    }),
  }
}

export function standingsNotice(campaign: Campaign, words: Words): Notice {
  const standings = standingsOf(campaign)
  const lines = standings.map(({ rank, player, points, won, drawn, lost }) => ({
    figure: String(rank),
    sides: [[player]],
    detail: `${words.t('count.points', { count: points })} (${words.t('news.record', { won, drawn, lost })})`,
  }))
  const notes = teamStandings(campaign, standings).map(
    ({ rank, team, points }) =>
      `${rank}. ${team.name} – ${words.t('count.points', { count: points })}`,
  )
  return { title: campaign.name, subtitle: standingsTitle(campaign, words), lines, notes }
}

export function pairingsNotice(campaign: Campaign, number: number, words: Words): Result<Notice> {
  const found = findRound(campaign, number)
  if (!found.ok) return found
  const { round } = found.value
  const plan = planOf(campaign, number)
  const title = words.t('pack.pairings', { round: number })
  return ok({
    title: campaign.name,
    subtitle: [title, periodOf(plan, words), words.t('count.points', { count: round.budget })].join(
      ' · ',
    ),
    lines: round.battles.map((battle) => ({
      figure: String(battle.table),
      sides: battle.sides.map((side) => playersOn(campaign, side)),
      detail: battleTitle(campaign, battle, words),
    })),
    notes: [
      ...teamMeetingsOf(campaign, number, words),
      ...budgetsAndRests(campaign, round, words),
      ...announcedFacts(plan, words),
      ...(plan.notice?.split(/[\r\n]+/) ?? []),
    ],
  })
}

function budgetsAndRests(campaign: Campaign, round: Round, words: Words): string[] {
  const { t } = words
  const budgets = round.battles
    .filter((battle) => hasOwnBudgets(battle, round))
    .map(({ table, sides }) => {
      const [first, second] = bySide((side) => namesOn(campaign, sides[side]))
      const [firstBudget, secondBudget] = bySide((side) => budgetOf(sides[side], words))
      return t('round.tableBudgets', { table, first, second, firstBudget, secondBudget })
    })
  const line = (key: 'round.byeFor' | 'round.resting', ids: string[]): string[] =>
    ids.length > 0 ? [t(key, { names: ids.map((id) => playerOf(campaign, id).name) })] : []
  return [
    ...budgets,
    ...line('round.byeFor', round.byes),
    ...line('round.resting', restingIn(round)),
  ]
}

export function houseRulesNotice(campaign: Campaign, { t, text }: Words): Notice {
  const notes = text(campaign.houseRules ?? '').split(/[\r\n]+/)
  return { title: campaign.name, subtitle: t('house.title.own'), lines: [], notes }
}
