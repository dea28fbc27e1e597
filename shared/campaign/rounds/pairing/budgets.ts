/** What each side of a battle may spend. It is set with the pairing, and then stands. */
import { LIMITS } from '../../../core/limits'
import { mean, sum } from '../../../core/lists'
import { clamp, withoutNoise } from '../../../core/numbers'
import { opposite, SIDES } from '../../../core/pair'
import { realmsAfter } from '../../map/holdings'
import {
  type LocatedBattle,
  type NumberedRound,
  playerIdsIn,
  playerIdsOn,
  playersOn,
} from '../../model/lookup'
import { isSettled } from '../../model/state-of-play'
import type { Battle, Campaign, Side } from '../../model/schema'
import { type Settings, settingsAt } from '../../model/settings'
import type { Territory } from '../../model/territory'
import { POINTS, trackOf } from '../../model/tracks'
import { hasMarkNamed } from '../../progress/marks'
import { UNDERDOG } from '../../progress/ready-made-rules'
import { rulesInForce } from '../../progress/rules-in-force'
import { type Occasion, sizeOfEffect } from '../../progress/run-rule'
import { stateAfter } from '../../progress/state'
import { standingsOf } from '../../standings/standings'

/** What the pairing rules add to a side's budget, in percent. */
export function pairingExtras(
  settings: Settings,
  occasion: Occasion,
): Record<'underdog' | 'rules', number> {
  const extras = { underdog: 0, rules: 0 }
  for (const ready of rulesInForce(settings).pairing) {
    if (!ready.applies(occasion)) continue
    const percents = ready.rule.then.map((effect) => sizeOfEffect(effect, occasion))
    extras[ready.id === UNDERDOG ? 'underdog' : 'rules'] += sum(percents)
  }
  return extras
}

/**
 * A side has its forces' budget, or else the round's for each player of the smaller side, so that
 * 2 v 1 is an even fight.
 */
export function usualBudget(
  { sides }: Battle,
  { extras, forces, plus = 0 }: Side,
  roundBudget: number,
): number {
  const base =
    plus + (forces?.budget ?? roundBudget * Math.min(...sides.map(({ seats }) => seats.length)))
  const { scenario = 0, underdog = 0, rules = 0, edge = 0, roll = 0 } = extras ?? {}
  const budget = Math.floor((base * (100 + scenario) * (100 + underdog + rules + edge)) / 100 ** 2)
  return clamp(budget + Math.floor((budget * roll) / 100), 0, LIMITS.score)
}

/** Nothing but the organizer changes such a budget. Typing the usual figure frees it again. */
export function isBudgetedByHand(battle: Battle, side: Side, roundBudget: number): boolean {
  return side.byHand ?? side.budget !== usualBudget(battle, side, roundBudget)
}

/** Takes the desk's budget roll off a draft battle, so that it can be made again. */
export function forgetBudgetRoll(battle: Battle): void {
  delete battle.budgetsRolled
  for (const side of battle.sides) {
    if (side.extras?.roll === undefined) continue
    side.budget = Math.ceil((side.budget * 100) / (100 + side.extras.roll))
    delete side.extras.roll
  }
}

/** Gives the function that budgets a battle of a draft round, by the standings before that round. */
export function budgeter(
  campaign: Campaign,
  { round, number }: NumberedRound,
): (battle: Battle) => void {
  const settings = settingsAt(campaign, number)
  const occasionOf = occasionsIn(campaign, { round, number })
  return (battle) => {
    for (const index of SIDES) {
      const side = battle.sides[index]
      const { underdog, rules } = pairingExtras(
        settings,
        occasionOf(side, battle.sides[opposite(index)]),
      )
      const earnings = playerIdsOn(side).map((id) =>
        earnedBudget(campaign, { round, number, battle }, id),
      )
      const earned = mean(earnings.map(({ percent }) => percent))
      const plus = Math.round(sum(earnings.map(({ points }) => points)))
      const extras = Object.entries({ underdog, rules: Math.round(rules + earned) }).filter(
        ([, it]) => it,
      )
      if (plus !== 0) side.plus = plus
      if (extras.length > 0) side.extras = Object.fromEntries(extras)
      else delete side.extras
      side.budget = usualBudget(battle, side, round.budget)
    }
  }
}

/** What rules have earned a player for their next game goes to only one of their waiting tables. */
function earnedBudget(
  campaign: Campaign,
  { round, number, battle }: LocatedBattle,
  playerId: string,
): { percent: number; points: number } {
  const earned = stateAfter(campaign).nextBudgetOf(playerId, number)
  const hasIt = (other: Battle): boolean =>
    other.id !== battle.id && !isSettled(other) && playerIdsIn(other).includes(playerId)
  const isEarned = earned.percent !== 0 || earned.points !== 0
  return isEarned && round.battles.some(hasIt) ? { percent: 0, points: 0 } : earned
}

/** Allies count by their mean. */
function occasionsIn(
  campaign: Campaign,
  { round, number }: NumberedRound,
): (own: Side, theirs: Side) => Occasion {
  const state = stateAfter(campaign, number - 1)
  const points = new Map(standingsOf(campaign, number - 1).map((it) => [it.player.id, it.points]))
  const realms = realmsAfter(campaign, number - 1)
  const { barrenMark } = settingsAt(campaign, number)
  const fruitfulRealmOf = (playerId: string): Territory[] =>
    (realms.get(playerId) ?? []).filter(({ id }) => !hasMarkNamed(state.marksOn(id), barrenMark))
  const valueOn = (side: Side, trackId: string): number =>
    mean(
      playersOn(campaign, side).map((player) =>
        trackId === POINTS
          ? (points.get(player.id) ?? 0)
          : state.valueFor(player, trackOf(campaign, trackId)),
      ),
    )
  return (own, theirs) => ({
    round: number,
    budget: round.budget,
    allied: own.seats.length > 1,
    guest: playersOn(campaign, theirs).some(({ guest }) => guest),
    valueOf: (trackId) => valueOn(own, trackId),
    gapOf: (trackId) => withoutNoise(valueOn(theirs, trackId) - valueOn(own, trackId)),
    territories: () => playerIdsOn(own).flatMap(fruitfulRealmOf),
  })
}
