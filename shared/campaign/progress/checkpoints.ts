/**
 * Most changes touch only the last two rounds, so the fold of the earlier ones is kept and resumed.
 * A change shares whatever it leaves alone, which lets identity tell that a checkpoint still holds.
 */
import type { Campaign, Round } from '../model/schema'
import { enteredFacts, type EnteredFact } from './entered-facts'
import { Fold } from './fold'

const ROUNDS_ALWAYS_RUN = 2

interface Checkpoint {
  inputs: unknown[]
  fold: Fold
}

/** A checkpoint is kept under its last round. Folds with units and without have their own. */
const CHECKPOINTS = {
  units: new WeakMap<Round, Checkpoint>(),
  plain: new WeakMap<Round, Checkpoint>(),
}

/** These grow with play, or are never read. Any other field of the campaign may bear on every round. */
const GROWING: (keyof Campaign)[] = ['rounds', 'adjustments', 'rolls', 'lastId', 'orders']

function inputsUpTo(campaign: Campaign, facts: EnteredFact[], lastRound: number): unknown[] {
  const fields = (Object.keys(campaign) as (keyof Campaign)[]).filter((it) => !GROWING.includes(it))
  const inputs: unknown[] = [
    ...fields.map((it) => campaign[it]),
    ...campaign.rounds.slice(0, lastRound),
  ]
  for (const fact of facts.filter(({ round }) => round <= lastRound)) {
    if ('listed' in fact) inputs.push(fact.id, fact.listed.unit, fact.grownBy)
    else inputs.push('roll' in fact ? fact.roll : fact.adjustment)
  }
  return inputs
}

export function runFold(campaign: Campaign, withUnits: boolean): Fold {
  const checkpoints = CHECKPOINTS[withUnits ? 'units' : 'plain']
  const facts = enteredFacts(campaign, withUnits)
  const runTo = (lastRound: number, earlier?: Fold): Fold =>
    new Fold(campaign, withUnits, { facts, lastRound, earlier })

  function keptAt(lastRound: number): Fold | undefined {
    const round = campaign.rounds[lastRound - 1]
    const kept = round && checkpoints.get(round)
    if (!kept) return undefined
    const inputs = inputsUpTo(campaign, facts, lastRound)
    const holds =
      inputs.length === kept.inputs.length && inputs.every((it, at) => it === kept.inputs[at])
    return holds ? kept.fold : undefined
  }

  function keep(lastRound: number): Fold | undefined {
    const [previous, round] = [campaign.rounds[lastRound - 2], campaign.rounds[lastRound - 1]]
    if (!round) return undefined
    const fold = runTo(lastRound, keptAt(lastRound - 1))
    if (previous) checkpoints.delete(previous)
    checkpoints.set(round, { inputs: inputsUpTo(campaign, facts, lastRound), fold })
    return fold
  }

  const settled = campaign.rounds.length - ROUNDS_ALWAYS_RUN
  return runTo(campaign.rounds.length, keptAt(settled) ?? keep(settled))
}
