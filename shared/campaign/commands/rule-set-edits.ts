/** The commands with which a rule set changes what it stores in the campaign. */
import { STORED_EDITS, type StoredByRules } from '../../battle/rule-sets'
import type { AnySchema } from '../../core/validate'
import type { StoredEdit } from '../../rules/definition'
import { defineCommand, type CommandDefinition } from './define'

type Edits = typeof STORED_EDITS

const edits: Record<string, StoredEdit<StoredByRules, AnySchema>> = STORED_EDITS

export const ruleSetCommands = Object.fromEntries(
  Object.entries(edits).map(([type, edit]) => [
    type,
    defineCommand(edit.schema, ({ draft }, input) => edit.apply(draft, input)),
  ]),
) as { [Type in keyof Edits]: CommandDefinition<Edits[Type]['schema']> }
