/** Facts that no longer fit, as after a correction. Each is kept, with a way to settle it. */
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { describeAdjustment, subjectName } from '../armies/adjustments'
import { everyArmy } from '../armies/veterans'
import type { Command } from '../commands/perform'
import { holdingsAfter } from '../map/holdings'
import { mapHistoryOf } from '../map/map-history'
import { areAllies, territoryOf } from '../map/territories'
import { forceName } from '../model/forces'
import {
  allBattles,
  isBetweenForces,
  placeOf,
  playerIdsIn,
  playerOf,
  type LocatedBattle,
} from '../model/lookup'
import { hasBegun, isFought, isSettled } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import type { Inconsistency } from '../progress/register'
import { episodesOf, sequelOf } from '../story/course'
import { regionName } from './turn-words'

export interface Misfit {
  /** A key that stays the same while the problem does, so that the organizer can let it stand. */
  key: string
  round: number
  told: Message
  /** Some can only be let stand. */
  remedy?: { label: Message; command: Command }
}

export const misfitsOf = memoized((campaign: Campaign): Misfit[] =>
  [
    ...allBattles(campaign).flatMap((it) => [...strayStake(campaign, it), ...strayLosses(it)]),
    ...strayChapters(campaign),
    ...strayMoves(campaign),
    ...missedMeetings(campaign),
    ...everyArmy(campaign).flatMap(({ inconsistencies }) =>
      inconsistencies.map((it) => fromInconsistency(campaign, it)),
    ),
  ]
    .filter(({ key }) => !campaign.letStand.includes(key))
    .sort((a, b) => a.round - b.round),
)

/** Finds a stake in a battle where neither its owner nor a teammate plays. */
function strayStake(campaign: Campaign, { battle, number: round }: LocatedBattle): Misfit[] {
  const { id: battleId, territoryId } = battle
  const ownerId = territoryId && holdingsAfter(campaign, round - 1).get(territoryId)
  // Forces fight wherever they meet, be it on a third player's land.
  if (!ownerId || isBetweenForces(battle)) return []
  const owner = playerOf(campaign, ownerId)
  if (playerIdsIn(battle).some((id) => areAllies(campaign, id, ownerId))) return []
  const { name: territory } = territoryOf(campaign, territoryId)
  const told = say('misfit.stake', { place: placeOf(battle, round), territory, owner: owner.name })
  const command = { type: 'stake', battleId, territoryId: null } as const
  const remedy = { label: say('misfit.withdrawStake'), command }
  return [{ key: `stake/${battleId}/${territoryId}/${ownerId}`, round, told, remedy }]
}

/** Finds the marches and battles that began where, since a correction, their force no longer stood. */
function strayMoves(campaign: Campaign): Misfit[] {
  return mapHistoryOf(campaign).strays.map(({ round, forceId, expectedId, foundId }) => ({
    key: `move/${round}/${forceId}/${foundId ?? 'off'}`,
    round,
    told: say(foundId ? 'misfit.move' : 'misfit.moveWhileOff', {
      ...{ round, name: forceName(campaign, forceId) },
      ...{ expected: regionName(campaign, expectedId), found: regionName(campaign, foundId) },
    }),
  }))
}

function missedMeetings(campaign: Campaign): Misfit[] {
  return mapHistoryOf(campaign).missedMeetings.map(({ round, regionId, forceIds }) => {
    const names = forceIds.map((id) => forceName(campaign, id))
    const told = say('misfit.meeting', { round, names, region: regionName(campaign, regionId) })
    return { key: `meeting/${round}/${regionId}`, round, told }
  })
}

/** Finds rounds whose chapter is no longer the one that the previous outcome leads to. */
function strayChapters(campaign: Campaign): Misfit[] {
  const episodes = episodesOf(campaign)
  return episodes.flatMap(({ round, chapter }, at) => {
    const due = sequelOf(campaign, episodes[at - 1])
    if (due === chapter || episodes[at - 1]?.settled === false) return []
    const facts = { round, title: chapter.title }
    const told = due
      ? say('misfit.chapter', { ...facts, due: due.title })
      : say('misfit.afterTheEnd', facts)
    const command = { type: 'chooseScenarios', round, way: 'story' } as const
    const hasBeenPlayed = campaign.rounds[round - 1]?.battles.some(hasBegun)
    const remedy = hasBeenPlayed ? undefined : { label: say('misfit.followStory'), command }
    return { key: `chapter/${round}/${due?.id ?? 'end'}`, round, told, remedy }
  })
}

function strayLosses({ battle, number: round }: LocatedBattle): Misfit[] {
  if (!battle.fates || !isSettled(battle) || isFought(battle)) return []
  const told = say('misfit.forfeit', { place: placeOf(battle, round) })
  const command = { type: 'clearAftermath', battleId: battle.id } as const
  const remedy = { label: say('aftermath.clear'), command }
  return [{ key: `forfeit/${battle.id}`, round, told, remedy }]
}

/** The ready-made tables can say what had not been earned. */
const UNEARNED = new Map([
  ['honours', 'misfit.honour'],
  ['scars', 'misfit.scar'],
  ['injuries', 'misfit.scar'],
])

function fromInconsistency(campaign: Campaign, inconsistency: Inconsistency): Misfit {
  const { kind, round } = inconsistency
  const misfit = (ids: string[], told: Message, label: Message, command: Command): Misfit => ({
    key: [kind, ...ids].join('/'),
    round,
    told,
    remedy: { label, command },
  })
  if (inconsistency.kind === 'roll') {
    const { roll } = inconsistency
    const facts = { round, unit: subjectName(campaign, roll), mark: roll.mark.name }
    const told = say(UNEARNED.get(roll.table) ?? 'misfit.roll', facts)
    return misfit([roll.id], told, say('misfit.removeRoll'), { type: 'removeRoll', id: roll.id })
  }
  if ('adjustment' in inconsistency) {
    const {
      adjustment: { id, change },
      fits = 0,
    } = inconsistency
    const cancel = { type: 'removeAdjustment', id } as const
    if (change.kind !== 'strength') {
      const told = say(kind === 'barred' ? 'misfit.barred' : 'misfit.unpaid', {
        round,
        what: describeAdjustment(campaign, change),
      })
      return misfit([id], told, say('misfit.cancelAction'), cancel)
    }
    const told = say(`misfit.${kind}`, {
      round,
      amount: change.amount,
      unit: subjectName(campaign, change),
    })
    if (fits === 0) return misfit([id], told, say('misfit.cancelPurchase'), cancel)
    return misfit([id], told, say('misfit.trimPurchase', { amount: fits }), {
      type: 'trimPurchase',
      id,
      amount: fits,
    })
  }
  const { battle, unit } = inconsistency
  const facts = { place: placeOf(battle, round), unit: unit.name }
  const amend = (
    change: { started: number; lost: number } | { best: false } | { status: 'benched' },
  ): Command => ({
    type: 'recordFates',
    battleId: battle.id,
    fates: { [unit.id]: change },
  })
  if (inconsistency.kind === 'best') {
    const told = say('misfit.best', facts)
    return misfit([battle.id, unit.id], told, say('misfit.unmark'), amend({ best: false }))
  }
  if (inconsistency.kind !== 'losses') {
    return misfit(
      [battle.id, unit.id],
      say('misfit.dead', facts),
      say('misfit.bench'),
      amend({ status: 'benched' }),
    )
  }
  const { lost, strength } = inconsistency
  const told = say('misfit.losses', { ...facts, lost, strength })
  // It began with what it had, so that losing all of it counts as being destroyed.
  const change =
    strength > 0 ? { started: strength, lost: strength } : { status: 'benched' as const }
  return misfit([battle.id, unit.id], told, say('misfit.cap', { strength }), amend(change))
}
