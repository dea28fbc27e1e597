import type { ConditionDefinition } from '../definition'
import type { RuleReference } from '../reference'
import { INDEX_EDITS, STORED_INDEX, type StoredIndex } from './index-edits'
import { NIGHT_OPTIONS, type NightOptions } from './options'
import {
  carriesTorches,
  NIGHT_GUESSES,
  NIGHT_TRAITS,
  nightPoints,
  type NightTraits,
} from './traits'

export const NIGHT_REFERENCE = {
  set: 'night',
  rules: [
    { id: 'sight', notes: { turn: 'reading', mount: 'reading' }, options: ['nightBetterVision'] },
    { id: 'dark' },
    { id: 'torches', notes: { burning: 'reading', outlives: 'reading' } },
    { id: 'lights' },
    {
      id: 'mannslieb',
      notes: { newMoon: 'reading', firstPlayer: 'reading', calendar: 'ours' },
      options: ['nightMoon', 'nightCycleDay', 'nightDarkNewMoon'],
    },
    {
      id: 'morrslieb',
      notes: { unwritten: 'ours' },
      options: ['nightMorrslieb'],
      onlyWith: 'nightMorrslieb',
    },
  ],
} as const satisfies RuleReference

export const NIGHT_DEFINITION = {
  id: 'night' as const,
  role: 'condition',
  reference: NIGHT_REFERENCE,
  options: NIGHT_OPTIONS,
  traits: NIGHT_TRAITS,
  guesses: NIGHT_GUESSES,
  guessContext: ({ nightBetterVision }, { visionIndex }) => ({
    visionIndex,
    betterOfBoth: nightBetterVision,
  }),
  asks: { unit: ['vision', 'torches', 'luminescent'], leader: [] },
  musters: ['vision', 'torches'],
  stored: { ...STORED_INDEX, outlivesTheSeason: true },
  edits: INDEX_EDITS,
  usualIn: { game: 'old-world', inEveryBattle: false },
  chance: ({ nightChance }) => nightChance,
  extraPoints: nightPoints,
  traitsInRoster: (unit, units) => ({ torches: carriesTorches(unit, units) }),
  readsSteps: ['vision'],
  markedTraits: (_, { vision }) =>
    vision === 0 ? {} : { vision: vision > 0 ? 'night' : 'classic' },
} satisfies ConditionDefinition<NightTraits, NightOptions, StoredIndex>
