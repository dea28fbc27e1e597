/** A command that works on a player's latest roster, and keeps its total right. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import type { Message } from '../../core/message'
import { refuse, type Result } from '../../core/result'
import type { AnySchema } from '../../core/validate'
import { sumPoints } from '../../rosters/roster'
import { idSchema } from '../model/ids'
import type { Roster } from '../model/schema'
import { defineCommand, type CommandDefinition, type Workspace } from './define'
import { editableRoster } from './versions'

export const onRoster = z.object({ playerId: idSchema })

/** What the import said of its totals, and that no longer holds once the units change. */
const OUTDATED_BY_EDITS = [
  'list.totalDiffers',
  'list.overItsLimit',
  'list.noUnits',
  'list.unpriced',
]

export function rosterCommand<Schema extends AnySchema<{ playerId: string }>>(
  schema: Schema,
  apply: (roster: Roster, input: z.output<Schema>, workspace: Workspace) => Result<Message>,
): CommandDefinition<Schema> {
  return defineCommand(schema, (workspace, input) => {
    const roster = editableRoster(workspace, input.playerId)
    if (!roster.ok) return roster
    const costs = (): string =>
      roster.value.units
        .map((unit) => unit.points)
        .sort()
        .join()
    const costsBefore = costs()
    const done = apply(roster.value, input, workspace)
    if (roster.value.units.length > LIMITS.unitsPerRoster) {
      return refuse('list.tooManyUnits', {
        limit: LIMITS.unitsPerRoster,
      })
    }
    if (costs() !== costsBefore) retotal(roster.value)
    return done
  })
}

/** A typed total stands. So does a stated one, for as long as some unit has no cost, as in a Legion list. */
export function retotal(roster: Roster): void {
  const priced = roster.units.filter((unit) => unit.points !== null)
  const stated =
    roster.points !== null && roster.format === 'legion-json' && priced.length < roster.units.length
  if (!stated && !roster.totalTyped) roster.points = priced.length > 0 ? sumPoints(priced) : null
  roster.warnings = roster.warnings.filter(({ key }) => !OUTDATED_BY_EDITS.includes(key))
}

/** A list with some of its items gathered just before another or, with null, at its end. */
export function movedBefore<Item extends { id: string }>(
  items: Item[],
  moved: Item[],
  beforeId: string | null,
): Item[] {
  const others = items.filter(({ id }) => !moved.some((it) => it.id === id))
  const at = others.findIndex(({ id }) => id === beforeId)
  return others.toSpliced(at < 0 ? others.length : at, 0, ...moved)
}
