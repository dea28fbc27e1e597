import { CONDITION_RULE_SETS, SCENARIO_RULE_SETS } from '../../shared/battle/rule-sets'
import type { Condition, TraitName } from '../../shared/battle/rule-sets'
import { unique } from '../../shared/core/lists'
import type { MessageKey } from '../../shared/locales/catalogue'

export type ColumnGroup = 'list' | 'details' | 'scenarios' | Condition
/** A roster is shown as a group of columns, or as a tree. */
export type RosterPage = ColumnGroup | 'order'
type Field = 'models' | 'points' | 'role' | 'attachedTo' | 'category' | 'mount' | 'options' | 'why'

export type Column = { label: MessageKey } & (
  { name: Field; trait?: undefined } | { name: TraitName; trait: 'unit' | 'leader' }
)

const FIELDS: Record<'list' | 'details', Column[]> = {
  list: [
    { name: 'role', label: 'editor.role' },
    { name: 'attachedTo', label: 'editor.joins' },
    { name: 'models', label: 'roster.models' },
    { name: 'points', label: 'roster.points' },
  ],
  details: [
    { name: 'category', label: 'column.category' },
    { name: 'mount', label: 'column.mount' },
    { name: 'options', label: 'column.options' },
  ],
}

export function columnsOf(group: ColumnGroup): Column[] {
  if (group === 'list' || group === 'details') return FIELDS[group]
  const ruleSets =
    group === 'scenarios'
      ? SCENARIO_RULE_SETS
      : CONDITION_RULE_SETS.filter(({ id }) => id === group)
  const traits = (['unit', 'leader'] as const).flatMap((trait) =>
    unique(ruleSets.flatMap(({ asks }) => asks[trait])).map((name): Column => ({
      name,
      trait,
      label: `trait.${name}`,
    })),
  )
  return group === 'night' ? traits.toSpliced(1, 0, { name: 'why', label: 'round.why' }) : traits
}

const OF_TROOPS: TraitName[] = ['quality', 'formation', 'strengthPoints', 'light', 'regular']

/** A character has no strength track, and so none of the troops' traits. */
export function appliesTo(unit: { character?: boolean }, trait: TraitName): boolean {
  return !unit.character || !OF_TROOPS.includes(trait)
}
