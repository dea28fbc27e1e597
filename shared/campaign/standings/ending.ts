/** Whether the campaign is over, and who then stands on the podium. */
import { groupBy, leastBy, sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { realmOf } from '../map/holdings'
import { teamOf } from '../model/lookup'
import { isOver, isSettled } from '../model/state-of-play'
import type { Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { hasMarkNamed } from '../progress/marks'
import { stateAfter } from '../progress/state'
import { standingsOf, whyAhead, type Standing } from './standings'
import { teamStandings } from './teams'
import { campsOf, episodesOf, sequelOf, type Episode } from '../story/course'

export interface Ending {
  by: 'rounds' | 'territories' | 'story'
  told: Message
  /** The team, the camp or the player who ended it by winning. Without one, the standings decide. */
  victor?: Victor
}

interface Victor {
  name: string
  members: Player[]
}

export function endingOf(campaign: Campaign): Ending | undefined {
  const { rounds, plannedRounds } = campaign
  const latest = rounds.at(-1)
  const isPlayedOut =
    rounds.every(({ battles }) => battles.every(isSettled)) && latest && isOver(latest)
  if (!isPlayedOut) return undefined
  const conquest = conquestOf(campaign)
  if (conquest) return conquest
  const last = episodesOf(campaign).at(-1)
  if (last?.round === rounds.length && !sequelOf(campaign, last)) return endOfStory(campaign, last)
  if (rounds.length < plannedRounds) return undefined
  return { by: 'rounds', told: say('finale.byRounds', { count: rounds.length }) }
}

function endOfStory(campaign: Campaign, { chapter: { title }, winner }: Episode): Ending {
  const victor = winner === null ? undefined : campsOf(campaign)[winner]
  const told = victor
    ? say('finale.byStory', { title, name: victor.name })
    : say('finale.byDrawnStory', { title })
  return { by: 'story', told, victor }
}

/** A team's territories count together. Between equal realms, the standings decide. */
function conquestOf(campaign: Campaign): Ending | undefined {
  const { territoriesToWin } = settingsAt(campaign, campaign.rounds.length)
  if (territoriesToWin === 0) return undefined
  const players = standingsOf(campaign).map(({ player }) => player)
  const realms = [...groupBy(players, (it) => teamOf(campaign, it.teamId) ?? it)].map(
    ([{ name }, members]) => ({
      name,
      members,
      count: sum(members.map(({ id }) => countRegionsOf(campaign, id))),
    }),
  )
  const victor = leastBy(realms, ({ count }) => -count)
  if (!victor || victor.count < territoriesToWin) return undefined
  const told = say('finale.byTerritories', { name: victor.name, count: victor.count })
  return { by: 'territories', told, victor }
}

/** A region with the barren mark counts for nothing. */
function countRegionsOf(campaign: Campaign, playerId: string): number {
  const { barrenMark } = settingsAt(campaign, campaign.rounds.length)
  const state = stateAfter(campaign)
  return realmOf(campaign, playerId).filter(
    ({ id }) => !hasMarkNamed(state.marksOn(id), barrenMark),
  ).length
}

export interface PodiumPlace {
  rank: number
  standing: Standing
  /** What put the player above the next one, where campaign points did not. */
  why?: Message
}

const PODIUM_STEPS = 3

/** The victors come first. After a conquest, territories then count before points. */
export function podiumOf(campaign: Campaign, { by, victor }: Ending): PodiumPlace[] {
  const won = ({ player }: Standing): number => Number(victor?.members.includes(player) ?? false)
  const held = ({ player }: Standing): number =>
    by === 'territories' ? countRegionsOf(campaign, player.id) : 0
  const lead = (first: Standing, second: Standing): number =>
    won(first) - won(second) || held(first) - held(second)
  const order = standingsOf(campaign).toSorted((a, b) => lead(b, a))
  const { tieBreaks } = settingsAt(campaign, campaign.rounds.length)
  function whyAbove(standing: Standing, next: Standing): Message | undefined {
    const { name } = standing.player
    if (held(standing) > held(next)) return say('finale.holds', { name, count: held(standing) })
    if (won(standing) === won(next)) return whyAhead(standing, next, tieBreaks)
    return victor?.name === name
      ? undefined
      : say('finale.ofTheVictors', { name, team: victor?.name ?? '' })
  }
  const places: PodiumPlace[] = []
  for (const [at, standing] of order.entries()) {
    const rank = 1 + order.findIndex((it) => it.rank === standing.rank && lead(it, standing) === 0)
    if (rank > PODIUM_STEPS) break
    const next = order[at + 1]
    places.push({ rank, standing, why: next && whyAbove(standing, next) })
  }
  return places
}

/** Who has won: a team where there are teams, and several if they are level. */
export function championsOf(campaign: Campaign, ending: Ending): string[] {
  if (ending.victor) return [ending.victor.name]
  const teams = teamStandings(campaign, standingsOf(campaign)).filter(({ rank }) => rank === 1)
  if (teams.length > 0) return teams.map(({ team }) => team.name)
  return podiumOf(campaign, ending).flatMap(({ rank, standing }) =>
    rank === 1 ? standing.player.name : [],
  )
}
