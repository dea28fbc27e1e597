import type { RuleReference } from '../reference'

export const MORALE_REFERENCE = {
  set: 'morale',
  rules: [
    { id: 'track', notes: { generals: 'reading' } },
    { id: 'test', notes: { tables: 'ours' }, options: ['moralePointsPerTest'] },
    { id: 'actions', notes: { front: 'reading', once: 'reading' } },
    { id: 'disorder', notes: { malus: 'reading', turn: 'reading' } },
    { id: 'retreat', notes: { routers: 'reading' } },
    { id: 'rally', notes: { halt: 'reading' }, options: ['moraleRoutIsFinal'] },
  ],
} as const satisfies RuleReference
