import type { RuleReference } from '../reference'

export const NIGHT_REFERENCE = {
  set: 'night',
  rules: [
    { id: 'sight', notes: { turn: 'reading', mount: 'reading' }, options: ['nightBetterVision'] },
    { id: 'dark' },
    { id: 'torches', notes: { burning: 'reading' } },
    { id: 'lights' },
    {
      id: 'mannslieb',
      notes: { newMoon: 'reading', calendar: 'ours' },
      options: ['nightMoon', 'nightCycleDay', 'nightDarkNewMoon'],
    },
    { id: 'morrslieb', notes: { unwritten: 'ours' }, options: ['nightMorrslieb'] },
  ],
} as const satisfies RuleReference
