import type { RuleReference } from '../reference'

export const ENCOUNTER_REFERENCE = {
  set: 'encounter',
  rules: [
    { id: 'budget', notes: { atLeast: 'reading' }, options: ['encounterBudgetRoll'] },
    { id: 'roles', notes: { tie: 'reading' } },
    { id: 'terrain', notes: { random: 'ours' }, options: ['encounterTerrain'] },
    { id: 'command' },
    { id: 'deployment' },
    { id: 'skirmish', notes: { halves: 'reading', absent: 'reading' } },
    { id: 'reserves' },
    { id: 'length', options: ['encounterEnding', 'encounterTurns'] },
    { id: 'victory', notes: { usual: 'secondHand', third: 'reading' } },
  ],
} as const satisfies RuleReference
