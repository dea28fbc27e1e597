/** Whether the campaign is over, and who then stands on the podium. */
import { groupBy } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { holdingsAfter, realmOf, territoriesInPlay } from '../map/holdings'
import { isOver, isSettled, playerOf } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { standingsOf, whyAhead, type Standing } from '../standings/standings'
import { campsOf, episodesOf, type Episode } from '../story/course'

export interface Ending {
  by: 'rounds' | 'territories' | 'story'
  told: Message
}

export function endingOf(campaign: Campaign): Ending | undefined {
  const { rounds, plannedRounds } = campaign
  const latest = rounds.at(-1)
  const isPlayedOut =
    rounds.every(({ battles }) => battles.every(isSettled)) && latest && isOver(latest)
  if (!isPlayedOut) return undefined
  const conquest = conquestOf(campaign)
  if (conquest) return { by: 'territories', told: conquest }
  const last = episodesOf(campaign).at(-1)
  if (last?.round === rounds.length && !last.chapter.next) {
    return { by: 'story', told: closeOf(campaign, last) }
  }
  if (rounds.length < plannedRounds) return undefined
  return { by: 'rounds', told: say('finale.byRounds', { count: rounds.length }) }
}

function closeOf(campaign: Campaign, { chapter: { title }, winner }: Episode): Message {
  const name = winner !== null && campsOf(campaign)[winner]?.name
  return name ? say('finale.byStory', { title, name }) : say('finale.byDrawnStory', { title })
}

/** A team's territories count together. */
function conquestOf(campaign: Campaign): Message | undefined {
  const { territoriesToWin } = settingsAt(campaign, campaign.rounds.length)
  const owners = holdingsAfter(campaign)
  const holders = territoriesInPlay(campaign).flatMap(({ id }) => {
    const ownerId = owners.get(id)
    if (!ownerId) return []
    const player = playerOf(campaign, ownerId)
    return campaign.teams.find((team) => team.id === player.teamId) ?? player
  })
  const [[holder, held] = []] = [...groupBy(holders, (it) => it)].sort(
    ([, a], [, b]) => b.length - a.length,
  )
  if (!holder || !held || territoriesToWin === 0 || held.length < territoriesToWin) return undefined
  return say('finale.byTerritories', { name: holder.name, count: held.length })
}

export interface PodiumPlace {
  rank: number
  standing: Standing
  /** What put the player above the next one, where campaign points did not. */
  why?: Message
}

const STEPS = 3

/** After a conquest, territories count before points. */
export function podiumOf(campaign: Campaign, { by }: Ending): PodiumPlace[] {
  const held = ({ player }: Standing): number =>
    by === 'territories' ? realmOf(campaign, player.id).length : 0
  const order = standingsOf(campaign).toSorted((a, b) => held(b) - held(a))
  const { tieBreaks } = settingsAt(campaign, campaign.rounds.length)
  const places: PodiumPlace[] = []
  for (const [at, standing] of order.entries()) {
    const rank =
      1 + order.findIndex((it) => it.rank === standing.rank && held(it) === held(standing))
    if (rank > STEPS) break
    const next = order[at + 1]
    const why =
      next && held(standing) > held(next)
        ? say('finale.holds', { name: standing.player.name, count: held(standing) })
        : next && whyAhead(standing, next, tieBreaks)
    places.push({ rank, standing, why })
  }
  return places
}
