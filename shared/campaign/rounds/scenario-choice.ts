/** The five ways in which a battle comes by its scenario. */
import type { Condition } from '../../battle/rule-sets'
import { groupBy, mean, range } from '../../core/lists'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { bySide, higherSide, opposite, SIDES, type SideIndex } from '../../core/pair'
import { seededRandom } from '../../dice/random'
import { holdingsAfter } from '../map/holdings'
import { stakesFor } from '../map/stakes'
import type { Chapter } from '../model/chapters'
import { allBattles, namesOn, playerIdsIn, playerIdsOn, sideOfPlayer } from '../model/lookup'
import type { Battle, Campaign } from '../model/schema'
import { settingsAt, type Way } from '../model/settings'
import { scenariosOf, weightInDraw } from '../scenarios/scenarios'
import { standingsOf } from '../standings/standings'
import { favouredSide, sideOfCamp } from '../story/course'
import { shortcomings } from './suitability'

export interface Choice {
  way: Way
  scenario: string
  reason?: Message
  /** Conditions added to the scenario's own. */
  conditions?: Condition[]
  attacker?: SideIndex
  territoryId?: string
}

interface Table {
  /** The campaign as it stood before the battle's round. */
  past: Campaign
  battle: Battle
  /** The territories already at stake in the round. */
  staked: string[]
  /** The chapter of the story that the round plays. */
  chapter?: Chapter
  usual: string
}

export function choiceBy(way: Way, table: Omit<Table, 'usual'>): Choice {
  const usual = settingsAt(table.past, table.past.rounds.length + 1).scenario
  return { way, ...WAYS[way]({ ...table, usual }) }
}

const WAYS: Record<Way, (table: Table) => Omit<Choice, 'way'>> = {
  pick: ({ usual }) => ({ scenario: usual }),
  draw,
  trailer,
  territory,
  story,
}

const playsByPlayer = memoized((past: Campaign) => {
  const plays = allBattles(past).flatMap(({ battle }) =>
    playerIdsIn(battle).map((playerId) => ({ playerId, scenario: battle.scenario })),
  )
  return groupBy(plays, ({ playerId }) => playerId)
})

/** Draws a scenario by weight, among those that suit the armies and these players played least. */
function draw({ past, battle, usual }: Table): Omit<Choice, 'way'> {
  const round = past.rounds.length + 1
  const weightOf = (id: string): number => weightInDraw(settingsAt(past, round), id)
  const plays = playerIdsIn(battle).flatMap((id) => playsByPlayer(past).get(id) ?? [])
  const timesOf = (id: string): number => plays.filter(({ scenario }) => scenario === id).length
  const weighted = scenariosOf(past).filter(({ id }) => weightOf(id) > 0)
  const suited = weighted.filter((each) => shortcomings(past, each, battle, round).length === 0)
  const offered = (suited.length > 0 ? suited : weighted).map(({ id }) => id)
  if (offered.length === 0) return { scenario: usual, reason: say('choosing.why.nothingToDraw') }

  const fewest = Math.min(...offered.map(timesOf))
  const fresh = offered.filter((id) => timesOf(id) === fewest)
  const lots = fresh.flatMap((id) => range(weightOf(id)).map(() => id))
  const scenario = seededRandom(past.seed, battle.id, 'scenario').pick(lots)
  const facts = { count: fresh.length }
  return {
    scenario,
    reason:
      fewest === 0 ? say('choosing.why.drawn', facts) : say('choosing.why.leastPlayed', facts),
  }
}

const pointsByPlayer = memoized(
  (past: Campaign) => new Map(standingsOf(past).map((it) => [it.player.id, it.points])),
)

/** Names the trailing side as the one to pick. The organizer enters what they choose. */
function trailer({ past, battle, usual }: Table): Omit<Choice, 'way'> {
  const points = bySide((side) =>
    mean(playerIdsOn(battle.sides[side]).map((id) => pointsByPlayer(past).get(id) ?? 0)),
  )
  const leader = higherSide(points)
  const side =
    leader === null ? seededRandom(past.seed, battle.id, 'picker').pick(SIDES) : opposite(leader)
  const facts = { names: namesOn(past, battle.sides[side]), count: Math.abs(points[0] - points[1]) }
  return {
    scenario: usual,
    reason: leader === null ? say('choosing.why.level', facts) : say('choosing.why.trails', facts),
  }
}

/** Plays the stake's scenario, staking the best territory if need be. Its holder defends. */
function territory({ past, battle, staked, usual }: Table): Omit<Choice, 'way'> {
  const stake = battle.territoryId
    ? past.territories.find(({ id }) => id === battle.territoryId)
    : stakesFor(past, battle, past.rounds.length + 1).find(
        ({ territory }) => !staked.includes(territory.id),
      )?.territory
  if (!stake) return { scenario: usual, reason: say('choosing.why.noStake') }
  const ownerId = holdingsAfter(past).get(stake.id) ?? ''
  const defender = sideOfPlayer(battle, ownerId)
  return {
    scenario: stake.scenario ?? usual,
    reason: say('choosing.why.territory', { name: stake.name }),
    conditions: stake.conditions,
    attacker: defender === undefined ? undefined : opposite(defender),
    territoryId: stake.id,
  }
}

function story({ past, battle, chapter, usual }: Table): Omit<Choice, 'way'> {
  if (!chapter) return { scenario: usual, reason: say('choosing.why.noChapter') }
  const side = favouredSide(past, battle)
  const facts = {
    title: chapter.title,
    names: side === undefined ? [] : namesOn(past, battle.sides[side]),
  }
  return {
    scenario: chapter.scenario,
    reason:
      side !== undefined && chapter.edgeRole
        ? say('choosing.why.chapterAndRole', facts)
        : say('choosing.why.chapter', facts),
    conditions: chapter.conditions,
    attacker: sideOfCamp(past, battle, chapter.attacker),
  }
}
