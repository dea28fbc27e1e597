/** Commands for entries by hand, and for purchases from supply. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { inSequence, say, type Message } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { prose } from '../../core/wording'
import { amountOf } from '../../rules/field'
import { describeAdjustment, holderName, isAdjustable, isKnownSubject } from '../armies/adjustments'
import { gameBehindArmy, roundBehind } from '../armies/army-facts'
import { offersFor } from '../armies/offers'
import { armyAfter, priceOf } from '../armies/veterans'
import { roundOfGrant } from '../map/holdings'
import { withoutId } from '../model/actions'
import { adjustedSchema, subjectSchema, type Adjustment } from '../model/aftermath-facts'
import { idSchema } from '../model/ids'
import { everyListing, findPlayer, findRound, playerOf } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { figureSchema, POINTS, SUPPLY, trackIdSchema, trackOf } from '../model/tracks'
import { cellKey, gridOf } from '../progress/grid'
import { measureFor } from '../progress/unit-record'
import { defineCommand, newId, removeFirst, snapshot, type Workspace } from './define'

function roundFor(campaign: Campaign, change: Adjustment['change']): number {
  if (change.kind === 'territory') return roundOfGrant(campaign, change.territoryId)
  // The map changes after the latest round, since that round's marches have been made.
  if (change.kind === 'mapMark' || 'regionId' in change) return campaign.rounds.length
  if (change.kind !== 'track') return roundBehind(campaign, change.armyId)
  const { trackId, subjectId, armyId } = change
  if (armyId) return roundBehind(campaign, armyId)
  // Points and supply can bear on tonight's battle. Any other entry belongs to the round under way.
  if (trackId === POINTS) return roundBehind(campaign, playerOf(campaign, subjectId).armyId)
  return trackId === SUPPLY ? roundBehind(campaign, subjectId) : campaign.rounds.length
}

export function addAdjustment(
  { draft, before }: Workspace,
  change: Adjustment['change'],
  reason = '',
  round = roundFor(before, change),
): void {
  const armyId = 'armyId' in change && !('regionId' in change) ? change.armyId : undefined
  const after = armyId ? { after: gameBehindArmy(before, armyId, round) } : {}
  draft.adjustments.push({ id: newId(draft, 'adjustment'), round, ...after, reason, change })
}

/** Round 0 is the time before the first round. */
const entryRound = z.int().min(0)

function checkRound(campaign: Campaign, round = 0): Result<unknown> {
  return round === 0 ? ok(round) : findRound(campaign, round)
}

function checkUnitOf(campaign: Campaign, change: Adjustment['change']): Result<undefined> {
  if (!('armyId' in change) || !change.armyId) return ok(undefined)
  const unitId = change.kind === 'track' ? change.subjectId : change.unitId
  return !unitId || everyListing(campaign, change.armyId).has(unitId)
    ? ok(undefined)
    : refuse('step.unknownUnit')
}

const adjust = defineCommand(
  z.object({
    change: adjustedSchema,
    reason: prose.trim().default(''),
    round: entryRound.optional(),
  }),
  (workspace, { change, reason, round }) => {
    const found = checkRound(workspace.before, round)
    if (!found.ok) return found
    // An action is taken by its own command, which copies one that the campaign has checked.
    if (change.kind === 'action' || !isAdjustable(workspace.before, change)) {
      return refuse('aftermath.gone')
    }
    const known = checkUnitOf(workspace.before, change)
    if (!known.ok) return known
    addAdjustment(workspace, change, reason, round)
    return ok(describeAdjustment(workspace.before, change))
  },
)

const cellSchema = z.object({ trackId: trackIdSchema, subjectId: idSchema, amount: figureSchema })

/** Fills cells of a round's grid. Each replaces what was entered there without a reason. */
const enterTracks = defineCommand(
  z.object({
    round: entryRound,
    cells: z
      .array(cellSchema)
      .min(1)
      .max(LIMITS.players * LIMITS.tracks),
  }),
  (workspace, { round, cells }) => {
    const { draft, before } = workspace
    const found = checkRound(before, round)
    if (!found.ok) return found
    const changes = cells.map((cell) => ({ kind: 'track' as const, ...cell }))
    if (!changes.every((change) => isAdjustable(before, change))) return refuse('aftermath.gone')
    const grid = gridOf(before, round)
    const byCell = new Map(changes.map((change) => [cellKey(change), change]))
    const changed = [...byCell].filter(
      ([key, { amount }]) => amount !== (grid.get(key)?.amount ?? 0),
    )
    const replaced = new Set(changed.flatMap(([key]) => grid.get(key)?.adjustmentIds ?? []))
    for (const id of replaced) removeFirst(draft.adjustments, (each) => each.id === id)
    for (const [, change] of changed) {
      if (change.amount !== 0) addAdjustment(workspace, change, '', round)
    }
    const { subjectId, trackId, amount } = present(changed[0]?.[1] ?? changes[0])
    const facts = {
      name: holderName(before, subjectId),
      track: trackOf(before, trackId).name,
      amount,
    }
    return ok(say('change.tracksEntered', { ...facts, count: Math.max(changed.length, 1) }))
  },
)

const removeAdjustment = defineCommand(z.object({ id: idSchema }), ({ draft, before }, { id }) => {
  const adjustment = removeFirst(draft.adjustments, (each) => each.id === id)
  if (!adjustment) return refuse('aftermath.gone')
  return ok(
    say('change.adjustmentRemoved', { what: describeAdjustment(before, adjustment.change) }),
  )
})

function withShortfall(summary: Message, cost: number, funds: number): Message {
  return cost > 0 && cost > funds
    ? inSequence(summary, [say('deed.overspends', { cost, funds })])
    : summary
}

/** Buys lost strength back with supply, at its list cost. */
const reinforce = defineCommand(
  z.object({ playerId: idSchema, unitId: idSchema, amount: z.int().min(1) }),
  (workspace, { playerId, unitId, amount }) => {
    const player = findPlayer(workspace.before, playerId)
    if (!player.ok) return player
    const { army, veterans, terms } = armyAfter(workspace.before, player.value)
    const veteran = veterans.find(({ unit }) => unit.id === unitId)
    if (!veteran) return refuse('step.unknownUnit')
    const { unit, full, strength } = veteran
    const measure = measureFor(unit, terms.measure)
    if (amount > full - strength) {
      return refuse('supply.notMissing', {
        unit: unit.name,
        missing: amountOf(measure, full - strength),
      })
    }
    const [cost, balance] = [priceOf(veteran, amount), army.balance(SUPPLY)]

    const change = { kind: 'strength', armyId: army.armyId, unitId, amount, measure, cost } as const
    addAdjustment(workspace, change)
    return ok(withShortfall(describeAdjustment(workspace.before, change), cost, balance))
  },
)

/** Cuts a purchase of strength down, and its price in proportion. */
const trimPurchase = defineCommand(
  z.object({ id: idSchema, amount: z.int().min(1) }),
  ({ draft, before }, { id, amount }) => {
    const { change } = draft.adjustments.find((each) => each.id === id) ?? {}
    if (change?.kind !== 'strength' || change.cost === undefined || amount >= change.amount) {
      return refuse('aftermath.gone')
    }
    Object.assign(change, { amount, cost: Math.ceil((change.cost * amount) / change.amount) })
    return ok(describeAdjustment(before, snapshot(change)))
  },
)

/** An action that the player cannot afford is taken all the same, and the Overview then lists it. */
const takeAction = defineCommand(
  subjectSchema.omit({ forceId: true }).extend({ actionId: idSchema }),
  (workspace, { actionId, ...subject }) => {
    const { before } = workspace
    const offer =
      isKnownSubject(before, subject) &&
      offersFor(before, subject).find((it) => it.action.id === actionId)
    if (!offer) return refuse('aftermath.gone')
    const change = { kind: 'action', ...subject, action: withoutId(offer.action) } as const
    const known = checkUnitOf(before, change)
    if (!known.ok) return known
    if (!offer.isOpen) return refuse('deed.barred', { name: offer.action.name })
    addAdjustment(workspace, change)
    return ok(withShortfall(describeAdjustment(before, change), offer.cost, offer.funds))
  },
)

export const adjustmentCommands = {
  adjust,
  enterTracks,
  removeAdjustment,
  reinforce,
  trimPurchase,
  takeAction,
}
