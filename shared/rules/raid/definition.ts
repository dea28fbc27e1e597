import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { clamp } from '../../core/numbers'
import { ok } from '../../core/result'
import { fields, storedEditsFor, type ScenarioDefinition, type ValuesOf } from '../definition'
import type { RuleReference } from '../reference'
import { raidLayout } from './layout'
import { RAID_OPTIONS, type RaidOptions } from './options'
import { noiseSchema } from './procedures'
import { canGuard, HIGHEST_AUTHORITY, RAID_GUESSES, RAID_TRAITS, type RaidTraits } from './traits'

const RAID_REFERENCE = {
  set: 'raid',
  scoring: 'elixir',
  rules: [
    { id: 'table', notes: { width: 'ours' }, options: ['raidWidthCm'] },
    { id: 'guard' },
    { id: 'deployment', notes: { authority: 'reading' } },
    { id: 'activation', notes: { joined: 'reading' } },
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
    { id: 'alarm', notes: { turnEnds: 'reading', alternate: 'reading' } },
    { id: 'elixir', notes: { spending: 'reading' }, options: ['raidElixirPool'] },
    {
      id: 'end',
      notes: { impossible: 'reading', patrol: 'reading' },
      options: ['raidImpossibleFails', 'raidTurnLimit'],
    },
  ],
} as const satisfies RuleReference

/** The approach that the planner shows. */
const approachSchema = z.array(noiseSchema).max(LIMITS.sketchedActions)
const stored = fields({ sketchedApproach: approachSchema }, { sketchedApproach: [] })
type Stored = ValuesOf<typeof stored>

const sketchApproach = storedEditsFor<Stored>()(
  z.object({ actions: approachSchema }),
  (draft, { actions }) => {
    draft.sketchedApproach = actions
    return ok(say('change.approachSketched'))
  },
)

export const RAID_DEFINITION = {
  id: 'night-raid' as const,
  role: 'scenario',
  reference: RAID_REFERENCE,
  options: RAID_OPTIONS,
  traits: RAID_TRAITS,
  guesses: RAID_GUESSES,
  asks: { unit: ['kind', 'rank', 'scout'], leader: ['authority'] },
  stored,
  edits: { sketchApproach },
  assignedRoles: true,
  pointWorth: 100,
  emptyTable: ({ raidWidthCm }) => raidLayout(raidWidthCm, []),
  shortcoming(role, troops, names) {
    const lacksGuard = role === 'defender' && !troops.some((traits) => canGuard({ traits }))
    return lacksGuard ? say('library.noGuard', { names }) : undefined
  },
  // Authority is the leader's figure here, so an honour that gives command moves it.
  readsSteps: ['command'],
  markedTraits: ({ authority }, steps) => ({
    authority: clamp(authority + steps.command, 0, HIGHEST_AUTHORITY),
  }),
} satisfies ScenarioDefinition<RaidTraits, RaidOptions, Stored>
