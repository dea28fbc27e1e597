import type { RuleReference } from '../reference'

export const RAID_REFERENCE = {
  set: 'raid',
  rules: [
    { id: 'table', notes: { width: 'ours' } },
    { id: 'guard' },
    { id: 'deployment' },
    { id: 'activation' },
    {
      id: 'vigilance',
      notes: {
        distance: 'reading',
        needs: 'secondHand',
        staysAlert: 'reading',
        guardDead: 'reading',
      },
    },
    { id: 'woken', notes: { hit: 'reading' } },
    { id: 'alarm', notes: { turnEnds: 'reading' } },
    { id: 'elixir', notes: { spending: 'reading' } },
    { id: 'end', notes: { impossible: 'reading' } },
  ],
} as const satisfies RuleReference
