import type { RuleReference } from '../reference'

export const ENCOUNTER_REFERENCE = {
  set: 'encounter',
  rules: [
    { id: 'budget', notes: { atLeast: 'reading' } },
    { id: 'roles', notes: { tie: 'reading' } },
    { id: 'terrain', notes: { random: 'ours' } },
    { id: 'command' },
    { id: 'deployment' },
    { id: 'skirmish', notes: { halves: 'reading' } },
    { id: 'reserves' },
    { id: 'length' },
    { id: 'victory', notes: { usual: 'secondHand' } },
  ],
} as const satisfies RuleReference
