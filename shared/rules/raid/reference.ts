import type { RuleReference } from '../reference'

export const RAID_REFERENCE = {
  set: 'raid',
  rules: [
    { id: 'table', notes: { width: 'ours' }, options: ['raidWidthCm'] },
    { id: 'guard' },
    { id: 'deployment' },
    { id: 'activation' },
    {
      id: 'vigilance',
      notes: {
        distance: 'reading',
        loud: 'reading',
        needs: 'secondHand',
        staysAlert: 'reading',
        guardDead: 'reading',
      },
    },
    { id: 'woken', notes: { hit: 'reading' } },
    { id: 'alarm', notes: { turnEnds: 'reading' } },
    { id: 'elixir', notes: { spending: 'reading' }, options: ['raidElixirPool'] },
    {
      id: 'end',
      notes: { impossible: 'reading' },
      options: ['raidImpossibleFails', 'raidTurnLimit'],
    },
  ],
} as const satisfies RuleReference
