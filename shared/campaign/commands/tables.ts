/** Commands for the club's tables and actions. */

import { z } from 'zod'
import { isSameJson } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { freshId } from '../../core/lists'
import { say } from '../../core/message'
import { ok, refuse } from '../../core/result'
import { sharesAText } from '../../core/wording'
import { actionSchema } from '../model/actions'
import { marksNamedBy, tableIdSchema, tablesNamedBy } from '../model/club-rules'
import { READY_MADE_TABLES } from '../model/default-tables'
import { diceTableSchema } from '../model/dice-tables'
import { idSchema } from '../model/ids'
import { firstOpenRound } from '../model/state-of-play'
import { everyRuleLike, rulesToCome } from '../model/parts-in-use'
import type { Campaign } from '../model/schema'
import { everyRule, settingsAt, tablesIn, tablesInUse } from '../model/settings'
import { knownAt, unknownNameInAction, unknownNameInTable } from '../progress/rule-names'
import { defineCommand, removeFirst, snapshot } from './define'
import { dropEmptyChanges, fromRoundSchema, valuesFrom } from './settings'

function dropTable({ settings }: Campaign, id: string): void {
  for (const { values } of settings) Reflect.deleteProperty(values.tables ?? {}, id)
}

/** Whether anyone has rolled on it, or been given one of its marks by hand. */
function hasBeenUsed({ rolls, adjustments }: Campaign, id: string): boolean {
  return (
    rolls.some(({ table }) => table === id) ||
    adjustments.some(({ change }) => change.kind === 'mark' && change.table === id)
  )
}

/** Adds a table or, given its id, changes one. One that nobody has used yet changes from round 1. */
const setTable = defineCommand(
  z.object({ fromRound: fromRoundSchema, id: tableIdSchema.optional(), table: diceTableSchema }),
  ({ draft, before }, { fromRound, id: given, table }) => {
    const { tables } = settingsAt(before, LIMITS.rounds)
    const former = given === undefined ? undefined : tablesIn({ tables }).get(given)
    if (given && !former) return refuse('aftermath.gone')
    if (!given && Object.values(tables).filter(Boolean).length >= LIMITS.tables) {
      return refuse('input.tooMany', { limit: LIMITS.tables })
    }
    const others = tablesInUse(settingsAt(before, LIMITS.rounds)).filter((it) => it.id !== given)
    if (
      others.some(
        (it) =>
          sharesAText(it.table.name, table.name) &&
          !(former && isSameJson(former.name, table.name)),
      )
    ) {
      return refuse('diceTable.nameTaken', { name: table.name })
    }
    // A roll keeps the id of its table, which a new one must not take.
    const id =
      given ??
      freshId(
        'table',
        [...Object.keys(tables), ...before.rolls.map((it) => it.table)].map((it) => ({ id: it })),
      )
    const isNamed =
      everyRuleLike(before).flatMap(tablesNamedBy).includes(id) ||
      Object.hasOwn(READY_MADE_TABLES, id)
    if (former && former.of !== table.of && (isNamed || hasBeenUsed(before, id))) {
      return refuse('diceTable.inUse', { name: former.name })
    }
    const fault = unknownNameInTable(id, {
      ...knownAt(before, fromRound),
      tables: tablesIn({ tables: { ...tables, [id]: table } }),
    })
    if (fault) return { ok: false, refusal: fault }
    const round = hasBeenUsed(before, id) ? fromRound : 1
    if (!hasBeenUsed(before, id)) dropTable(draft, id)
    const values = valuesFrom(draft, round)
    values.tables = { ...snapshot(values.tables), [id]: table }
    dropEmptyChanges(draft)
    return ok(say('change.settingChanged', { round, setting: table.name }))
  },
)

/** Units keep the rows that they rolled. A ready-made table goes back to ours. */
const removeTable = defineCommand(z.object({ id: tableIdSchema }), ({ draft, before }, { id }) => {
  const table = tablesIn(settingsAt(before, LIMITS.rounds)).get(id)
  if (!table) return refuse('aftermath.gone')
  const { name } = table
  const isReadyMade = Object.hasOwn(READY_MADE_TABLES, id)
  const others = rulesToCome(before).filter(
    ({ then }) => !table.rows.some((row) => row.then === then),
  )
  if (
    !isReadyMade &&
    others.some((it) => [...tablesNamedBy(it), ...marksNamedBy(it)].includes(id))
  ) {
    return refuse('diceTable.inUse', { name })
  }
  const hasAPast = hasBeenUsed(before, id) || everyRule(before).flatMap(tablesNamedBy).includes(id)
  const fromRound = Math.min(firstOpenRound(before), LIMITS.rounds)
  for (const change of draft.settings) {
    if (!hasAPast || change.fromRound >= fromRound) {
      Reflect.deleteProperty(change.values.tables ?? {}, id)
    }
  }
  if (hasAPast) {
    const values = valuesFrom(draft, fromRound)
    values.tables = { ...snapshot(values.tables), [id]: null }
  }
  dropEmptyChanges(draft)
  return ok(say(isReadyMade ? 'change.tableRestored' : 'change.removed', { name }))
})

/** An action that was taken keeps its own copy, so these two change no past. */
const setAction = defineCommand(
  z.object({ id: idSchema.optional(), action: actionSchema }),
  ({ draft, before }, { id, action }) => {
    const fault = unknownNameInAction(action, knownAt(before, LIMITS.rounds))
    if (fault) return { ok: false, refusal: fault }
    const at = id ? draft.actions.findIndex((each) => each.id === id) : draft.actions.length
    if (at < 0) return refuse('aftermath.gone')
    if (at >= LIMITS.actions) return refuse('input.tooMany', { limit: LIMITS.actions })
    draft.actions[at] = { id: id ?? freshId('action', before.actions), ...action }
    return ok(say(id ? 'change.edited' : 'change.actionAdded', { name: action.name }))
  },
)

const removeAction = defineCommand(z.object({ id: idSchema }), ({ draft }, { id }) => {
  const action = removeFirst(draft.actions, (each) => each.id === id)
  return action ? ok(say('change.removed', { name: action.name })) : refuse('aftermath.gone')
})

export const tableCommands = { setTable, removeTable, setAction, removeAction }
