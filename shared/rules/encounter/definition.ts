import { clamp } from '../../core/numbers'
import type { ScenarioDefinition } from '../definition'
import type { RuleReference } from '../reference'
import { encounterLayout } from './layout'
import { ENCOUNTER_OPTIONS, type EncounterOptions } from './options'
import {
  ENCOUNTER_GUESSES,
  ENCOUNTER_TRAITS,
  HIGHEST_COMMAND,
  type EncounterTraits,
} from './traits'

const ENCOUNTER_REFERENCE = {
  set: 'encounter',
  scoring: 'victory',
  rules: [
    { id: 'budget', notes: { atLeast: 'reading' }, options: ['encounterBudgetRoll'] },
    { id: 'roles', notes: { tie: 'reading' } },
    { id: 'terrain', notes: { random: 'ours', sixes: 'reading' }, options: ['encounterTerrain'] },
    { id: 'command', notes: { joined: 'reading' } },
    { id: 'deployment', notes: { table: 'ours' } },
    { id: 'skirmish', notes: { halves: 'reading', absent: 'reading', withdrawn: 'reading' } },
    { id: 'reserves', notes: { offTable: 'reading' } },
    { id: 'length', options: ['encounterEnding', 'encounterTurns'] },
    { id: 'victory', notes: { usual: 'secondHand', third: 'reading', allies: 'reading' } },
  ],
} as const satisfies RuleReference

export const ENCOUNTER_DEFINITION = {
  id: 'encounter' as const,
  role: 'scenario',
  reference: ENCOUNTER_REFERENCE,
  options: ENCOUNTER_OPTIONS,
  traits: ENCOUNTER_TRAITS,
  guesses: ENCOUNTER_GUESSES,
  asks: { unit: ['kind', 'skirmisher'], leader: ['command', 'aggression'] },
  assignedRoles: false,
  canRout: true,
  emptyTable: () => encounterLayout([]),
  readsSteps: ['command'],
  markedTraits: ({ command }, steps) => ({
    command: clamp(command + steps.command, 0, HIGHEST_COMMAND),
  }),
} satisfies ScenarioDefinition<EncounterTraits, EncounterOptions>
