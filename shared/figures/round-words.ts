/** A round's dates and announcements, and a player's tracks, in words. */

import type { RoundPlan } from '../campaign/model/calendar'
import type { Battle, Campaign, Round } from '../campaign/model/schema'
import { settingsAt, termsOf } from '../campaign/model/settings'
import { rankAt, type Track } from '../campaign/model/tracks'
import { stateAfter, teamTracks } from '../campaign/progress/state'
import type { CalendarRound } from '../campaign/reports/season-calendar'
import { teamScoresIn } from '../campaign/reports/team-scores'
import type { Words } from '../locales/words'

/** A day, or a period; empty while the round has no date. */
export function periodOf({ date, lastDay }: RoundPlan, words: Words): string {
  if (!lastDay || lastDay === date) return date ? words.date(date) : ''
  return date
    ? words.t('calendar.period', { date, lastDay })
    : words.t('calendar.until', { lastDay })
}

export function announcedFacts({ host, listsDue }: RoundPlan, { t }: Words): string[] {
  return [
    ...(host ? [t('calendar.hostedBy', { host })] : []),
    ...(listsDue ? [t('calendar.listsBy', { day: listsDue })] : []),
  ]
}

export function hasOwnBudgets({ sides }: Battle, { budget }: Round): boolean {
  return sides.some((side) => side.budget !== budget)
}

/** The round's budget, with a warning if some table has another. */
export function roundBudgetOf(round: Round, { t }: Words): string {
  const differs = round.battles.some((battle) => hasOwnBudgets(battle, round))
  return t(differs ? 'pack.budgetUnless' : 'pack.budget', { budget: round.budget })
}

/** A track's value with its rank, as "7 (Veteran)". */
export function trackValueOf(
  campaign: Campaign,
  track: Track,
  value: number,
  round: number,
  words: Words,
): string {
  const rank = rankAt(termsOf(settingsAt(campaign, Math.max(round, 1)), track.id), value)
  return words.number(value) + (rank ? ` (${words.text(rank)})` : '')
}

/** The tracks of a team's own, as "Banners: 3". */
export function teamTracksOf(
  campaign: Campaign,
  teamId: string,
  round: number,
  words: Words,
): string[] {
  return teamTracks(campaign).map((track) => {
    const balance = stateAfter(campaign, round).balanceOf(track.id, teamId)
    return words.t('track.value', {
      name: track.name,
      value: trackValueOf(campaign, track, balance, round, words),
    })
  })
}

export function fixturesOf({ fixtures, idle }: CalendarRound, { t, list }: Words): string[] {
  return [
    ...fixtures.map((sides) => sides.map(list).join(' – ')),
    ...(idle.length > 0 ? [t('calendar.idle', { names: idle })] : []),
  ]
}

/** Which teams meet in a round, as "Tours against Blois". */
export function teamMeetingsOf(campaign: Campaign, round: number, { t }: Words): string[] {
  return teamScoresIn(campaign, round).map(({ names: [first, second] }) =>
    t('pairing.teams', { first, second }),
  )
}
