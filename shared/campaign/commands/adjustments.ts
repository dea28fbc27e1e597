/** Commands for adjustments by hand, purchases from supply, and the club's own counters. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { ok, refuse } from '../../core/result'
import { prose } from '../../core/wording'
import { amountOf } from '../../rules/field'
import { describeAdjustment, isAdjustable } from '../armies/adjustments'
import { roundBehind } from '../armies/army-facts'
import { measureFor } from '../armies/unit-record'
import { armyAfter, priceOf } from '../armies/veterans'
import { roundOfGrant } from '../map/holdings'
import { adjustedSchema, SUPPLY, type Adjustment } from '../model/aftermath-facts'
import { everyListing, findPlayer, playerOf } from '../model/lookup'
import { idSchema, type Campaign } from '../model/schema'
import { defineCommand, newId, removeFirst, type Workspace } from './define'

function roundFor(campaign: Campaign, change: Adjustment['change']): number {
  if (change.kind === 'territory') return roundOfGrant(campaign, change.territoryId)
  return roundBehind(
    campaign,
    'armyId' in change ? change.armyId : playerOf(campaign, change.playerId).armyId,
  )
}

export function addAdjustment(
  { draft, before }: Workspace,
  change: Adjustment['change'],
  reason = '',
): void {
  draft.adjustments.push({
    id: newId(draft, 'adjustment'),
    round: roundFor(before, change),
    reason,
    change,
  })
}

const adjust = defineCommand(
  z.object({ change: adjustedSchema, reason: prose.trim() }),
  (workspace, { change, reason }) => {
    if (!isAdjustable(workspace.before, change)) return refuse('aftermath.gone')
    if ('unitId' in change && !everyListing(workspace.before, change.armyId).has(change.unitId)) {
      return refuse('step.unknownUnit')
    }
    addAdjustment(workspace, change, reason)
    return ok(describeAdjustment(workspace.before, change))
  },
)

const removeAdjustment = defineCommand(z.object({ id: idSchema }), ({ draft, before }, { id }) => {
  const adjustment = removeFirst(draft.adjustments, (each) => each.id === id)
  if (!adjustment) return refuse('aftermath.gone')
  return ok(
    say('change.adjustmentRemoved', { what: describeAdjustment(before, adjustment.change) }),
  )
})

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
    if (cost > balance) return refuse('supply.tooDear', { cost, balance })
    const change = { kind: 'strength', armyId: army.armyId, unitId, amount, measure, cost } as const
    addAdjustment(workspace, change)
    return ok(describeAdjustment(workspace.before, change))
  },
)

/** Renames a counter, or adds one if no counter has the id. */
const nameCounter = defineCommand(
  z.object({ id: idSchema.optional(), name: typedName }),
  ({ draft }, { id, name }) => {
    const known = draft.counters.find((counter) => counter.id === id)
    if (known) known.name = name
    else if (draft.counters.length < LIMITS.counters) {
      draft.counters.push({ id: newId(draft, 'counter'), name })
    } else return refuse('input.tooMany', { limit: LIMITS.counters })
    return ok(say('change.counterNamed', { name }))
  },
)

const removeCounter = defineCommand(z.object({ id: idSchema }), ({ draft, before }, { id }) => {
  const counter = draft.counters.find((each) => each.id === id)
  if (!counter) return refuse('aftermath.gone')
  const isUsed = before.adjustments.some(
    ({ change }) => change.kind === 'counter' && change.counterId === id,
  )
  if (isUsed) counter.retired = true
  else draft.counters.splice(draft.counters.indexOf(counter), 1)
  const { name } = counter
  return ok(isUsed ? say('change.retired', { name }) : say('change.removed', { name }))
})

export const adjustmentCommands = {
  adjust,
  removeAdjustment,
  reinforce,
  nameCounter,
  removeCounter,
}
