/** Rolls on the tables. */

import { z } from 'zod'
import { withoutUndefined } from '../../core/json'
import { say } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { seededRandom } from '../../dice/random'
import { readThrow, throwDice } from '../../dice/table-dice'
import { isKnownSubject, subjectName } from '../armies/adjustments'
import { attendancesOf, gameBehindArmy, roundBehind } from '../armies/army-facts'
import { ArmyRecord } from '../armies/army-record'
import { holderOf } from '../armies/offers'
import { bonusOn, tableToRoll } from '../armies/owed-rolls'
import { markRolled } from '../armies/veterans'
import { subjectSchema } from '../model/aftermath-facts'
import { tableIdSchema } from '../model/club-rules'
import { READY_MADE_TABLES } from '../model/default-tables'
import { diceOf, markOf, outcomeOf, rowAt } from '../model/dice-tables'
import { afterRound, idSchema } from '../model/ids'
import { everyListing } from '../model/lookup'
import { firstOpenRound } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { describeMark, shownMark } from '../progress/marks'
import { idOfSubject, subjectOf, type OwedRoll } from '../progress/register'
import { defineCommand, newId, removeFirst, snapshot, type Workspace } from './define'

const askedRoll = subjectSchema.extend({
  table: tableIdSchema,
  /** No rule has asked for it. */
  atWill: z.boolean().optional(),
  /** The round of the owed roll that it settles, where a unit owes several. */
  round: afterRound.optional(),
  /** Each die that was rolled at the table, or their total. Without them, the app rolls. */
  dice: z.array(z.number()).optional(),
  /** The place of a row that is picked instead, from 0. */
  pick: z.int().min(0).optional(),
})
type AskedRoll = z.infer<typeof askedRoll>

const rollOnTables = defineCommand(
  z.object({ rolls: z.array(askedRoll).min(1) }),
  (workspace, { rolls }) => {
    const { before, draft } = workspace
    const owing = new Map<string, OwedRoll[]>()
    for (const asked of rolls) {
      const { armyId } = asked
      const isTheirs = (owed: OwedRoll): boolean => idOfSubject(owed) === idOfSubject(asked)
      if (!isKnownSubject(before, asked)) return refuse('aftermath.gone')
      const owed = owing.get(armyId) ?? [...new ArmyRecord(before, armyId).owed]
      owing.set(armyId, owed)
      const at = asked.atWill
        ? -1
        : owed.findIndex(
            (it) =>
              isTheirs(it) &&
              it.tables.includes(asked.table) &&
              it.round === (asked.round ?? it.round),
          )
      if (at < 0 && !asked.atWill) return refuse('aftermath.nothingOwed')
      const [due] = at < 0 ? [] : owed.splice(at, 1)
      const rolled = rollOnTable(workspace, asked, due, owed.filter(isTheirs).length)
      if (!rolled.ok) return rolled
    }
    const last = snapshot(present(draft.rolls.at(-1)))
    // What is added to the dice may not be today's figure, so the row is read back from the fold.
    const mark = describeMark(shownMark(before, markRolled(snapshot(draft), last)))
    return ok(
      say('change.tablesRolled', { count: rolls.length, unit: subjectName(before, last), mark }),
    )
  },
)

/** `stillOwed` is how many rolls the unit has left to make, which tells their seeds apart. */
function rollOnTable(
  { draft, before }: Workspace,
  asked: AskedRoll,
  due: OwedRoll | undefined,
  stillOwed: number,
): Result<undefined> {
  const { armyId, unitId, pick } = asked
  const table = tableToRoll(before, asked.table, due)
  if (!table) return refuse('diceTable.unknown', { name: asked.table })
  if (table.of !== holderOf(asked)) {
    return refuse(`diceTable.onlyFor.${table.of}`, { name: table.name })
  }
  if (!due && unitId && !everyListing(before, armyId).has(unitId)) return refuse('step.unknownUnit')

  const round = due?.round ?? (asked.regionId ? before.rounds.length : roundBehind(before, armyId))
  const after = due?.after === undefined ? gameBehindArmy(before, armyId, round) : due.after
  const random = seededRandom(
    before.seed,
    idOfSubject(asked),
    asked.table,
    round,
    stillOwed,
    ...seedOfRepeat(before, asked, round),
  )
  const thrown =
    pick === undefined
      ? readThrow(diceOf(table), asked.dice ?? throwDice(diceOf(table), random))
      : ok(undefined)
  if (!thrown.ok) return thrown
  const { dice = [], total } = thrown.value ?? {}
  const plus =
    table.plus && total !== undefined ? bonusOn(before, asked, table.plus, due) : undefined
  const row = total === undefined ? table.rows[pick ?? 0] : rowAt(table, total + (plus ?? 0))
  if (!row) return refuse('aftermath.gone')
  const isPlainMark = row.mark && !row.then && !table.counts
  draft.rolls.push(
    withoutUndefined({
      id: newId(draft, 'roll'),
      round,
      after,
      ...subjectOf(asked),
      table: asked.table,
      dice,
      total,
      plus,
      tableRound: due || plus === undefined ? undefined : firstOpenRound(before),
      atWill: due ? undefined : true,
      mark: markOf(row),
      row: isPlainMark ? undefined : outcomeOf(table, row),
    }),
  )
  return ok(undefined)
}

/**
 * What the seed needs so that a second roll on a table gets other dice. An owed roll on a ready-made
 * table, in a round of one game, needs nothing and keeps the seed that it has always had.
 */
function seedOfRepeat(campaign: Campaign, asked: AskedRoll, round: number): number[] {
  const { armyId, table, atWill } = asked
  const games = attendancesOf(campaign, armyId).filter((it) => it.round === round).length
  if (!atWill && games <= 1 && Object.hasOwn(READY_MADE_TABLES, table)) return []
  return [
    campaign.rolls.filter(
      (it) => it.armyId === armyId && idOfSubject(it) === idOfSubject(asked) && it.table === table,
    ).length,
  ]
}

/** Cancels or restores a roll's effect, keeping the roll. This is how a death is undone. */
const liftRoll = defineCommand(
  z.object({ id: idSchema, lifted: z.boolean() }),
  ({ draft, before }, { id, lifted }) => {
    const roll = draft.rolls.find((each) => each.id === id)
    if (!roll) return refuse('aftermath.gone')
    roll.lifted = lifted
    const facts = {
      unit: subjectName(before, roll),
      mark: snapshot(roll.mark).name,
    }
    return ok(lifted ? say('change.rollLifted', facts) : say('change.rollRestored', facts))
  },
)

/** Removes a roll. If the unit has still earned it, the roll is owed again. */
const removeRoll = defineCommand(z.object({ id: idSchema }), ({ draft, before }, { id }) => {
  const roll = removeFirst(draft.rolls, (each) => each.id === id)
  if (!roll) return refuse('aftermath.gone')
  return ok(
    say('change.rollRemoved', {
      unit: subjectName(before, roll),
      mark: roll.mark.name,
    }),
  )
})

export const rollCommands = { rollOnTables, liftRoll, removeRoll }
