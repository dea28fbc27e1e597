import { current, isDraft, type Draft } from 'immer'
import { z } from 'zod'
import { isDeeperThan, withoutUndefined } from '../../core/json'
import { LIMITS } from '../../core/limits'
import type { Message } from '../../core/message'
import { present, refuse, type Result } from '../../core/result'
import { validate, type AnySchema } from '../../core/validate'
import type { IdKind } from '../model/ids'
import type { Battle, Campaign, Round } from '../model/schema'

export const roundNumber = z.int().min(1)

export interface Workspace {
  /** The campaign to change. Nothing is kept of it if the command refuses. */
  draft: Campaign
  /**
   * The campaign before the command: quicker to read than its draft. Only ids carry over from it:
   * a place in one of its lists may have moved in the draft, and its objects must not be changed.
   */
  before: Campaign
  /** The local date, as `2026-03-14`. */
  today: string
}

/** A command answers with what it did, in words for the history. */
export interface CommandDefinition<Schema extends AnySchema> {
  schema: Schema
  run(workspace: Workspace, input: unknown): Result<Message>
}

export function defineCommand<Schema extends AnySchema>(
  schema: Schema,
  apply: (workspace: Workspace, input: z.output<Schema>) => Result<Message>,
): CommandDefinition<Schema> {
  return {
    schema,
    run(workspace, input) {
      const limit = LIMITS.commandDepth
      if (isDeeperThan(input, limit)) return refuse('input.tooDeep', { limit })
      const parsed = validate(schema, input)
      // A field sent with no value counts as left out. Assigned, it would erase the stored one.
      return parsed.ok ? apply(workspace, withoutUndefined(parsed.value)) : parsed
    },
  }
}

export function newId(draft: Campaign, kind: IdKind): string {
  draft.lastId += 1
  return `${kind}-${draft.lastId}`
}

/** A part of the draft as plain data, which can be cloned. */
export function snapshot<Value>(value: Value): Value {
  return isDraft(value) ? current(value as Draft<Value>) : value
}

/** Takes the first item that passes the test out of a list of the draft, and gives it as plain data. */
export function removeFirst<Item>(items: Item[], test: (item: Item) => boolean): Item | undefined {
  const at = items.findIndex(test)
  return at < 0 ? undefined : snapshot(items.splice(at, 1)[0])
}

/** Finds in the draft a battle that the command has already found in `before`. */
export function battleIn(draft: Campaign, id: string): Battle {
  // The search starts from the end, since each round that it looks into becomes a draft.
  const holdsIt = ({ battles }: Round): boolean => battles.some((battle) => battle.id === id)
  const battles = draft.rounds.findLast(holdsIt)?.battles ?? draft.quickBattles
  return present(battles.find((battle) => battle.id === id))
}

/** Assigns the changes of a form to a part of the draft. A null or an empty text clears its field. */
export function assignOrClear<Target extends object>(
  target: Target,
  changes: { [Name in keyof Target]?: Target[Name] | null },
): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null || value === '') Reflect.deleteProperty(target, name)
    else Object.assign(target, { [name]: value })
  }
}
