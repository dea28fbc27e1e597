import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { typedName } from '../../core/names'
import { ok, present, refuse, type Result } from '../../core/result'
import { prose } from '../../core/wording'
import { rowsNamedBy } from '../model/club-rules'
import { hasRowNamed } from '../model/scale'
import { campaignSchema, type Campaign } from '../model/schema'
import {
  ownRules,
  plainSettingsSchema,
  settingsAt,
  settingsChangeSchema,
  type SettingsChange,
} from '../model/settings'
import { scaleOf } from '../results/scales'
import { findScenario } from '../scenarios/scenarios'
import { assignOrClear, defineCommand, removeFirst, snapshot } from './define'

const renameCampaign = defineCommand(z.object({ name: typedName }), ({ draft }, { name }) => {
  draft.name = name
  return ok(say('change.campaignRenamed', { name }))
})

const planRounds = defineCommand(
  z.object({ rounds: campaignSchema.shape.plannedRounds }),
  ({ draft }, { rounds }) => {
    draft.plannedRounds = rounds
    return ok(say('change.roundsPlanned', { count: rounds }))
  },
)

const useRuleSets = defineCommand(
  campaignSchema.pick({ ruleSets: true }),
  ({ draft }, { ruleSets }) => {
    draft.ruleSets = ruleSets
    return ok(say('change.ruleSetsChosen'))
  },
)

export const fromRoundSchema = settingsChangeSchema.shape.fromRound

/** The values that the draft changes from a round on. They are added if that round has none. */
export function valuesFrom(draft: Campaign, fromRound: number): SettingsChange['values'] {
  if (!draft.settings.some((change) => change.fromRound === fromRound)) {
    const later = draft.settings.findIndex((change) => change.fromRound > fromRound)
    draft.settings.splice(later < 0 ? draft.settings.length : later, 0, { fromRound, values: {} })
  }
  return present(draft.settings.find((change) => change.fromRound === fromRound)).values
}

/** Removes what an edit has left empty, so that no round is said to change nothing. */
export function dropEmptyChanges(draft: Campaign): void {
  const isEmpty = (values: object | undefined): boolean =>
    values !== undefined && Object.keys(values).length === 0
  for (const { values } of draft.settings.slice(1)) {
    if (isEmpty(values.rules)) delete values.rules
    if (isEmpty(values.tables)) delete values.tables
    if (isEmpty(values.trackTerms)) delete values.trackTerms
  }
  while (removeFirst(draft.settings, ({ fromRound, values }) => fromRound > 1 && isEmpty(values)));
}

/** Refuses a change after which, in some round, a rule would ask for a row that the scale lacks. */
export function unlessARowIsLost(draft: Campaign, summary: Message): Result<Message> {
  const changed = { game: draft.game, settings: snapshot(draft.settings) }
  for (const { fromRound: round } of changed.settings) {
    const settings = settingsAt(changed, round)
    const asked = ownRules(settings).flatMap(({ rule }) => rowsNamedBy(rule))
    const name = asked.find((each) => !hasRowNamed(scaleOf(settings), each))
    if (name) return refuse('scale.rowNeeded', { name, round })
  }
  return ok(summary)
}

const changeSettings = defineCommand(
  z.object({ fromRound: fromRoundSchema, values: plainSettingsSchema }),
  ({ draft, before }, { fromRound, values }) => {
    const scenario =
      values.scenario === undefined ? undefined : findScenario(before, values.scenario)
    if (scenario && !scenario.ok) return scenario
    Object.assign(valuesFrom(draft, fromRound), values)
    const [key, ...others] = Object.keys(values)
    if (!key || others.length > 0) return ok(say('change.settingsChanged', { round: fromRound }))
    return ok(say('change.settingChanged', { round: fromRound, setting: say(`setting.${key}`) }))
  },
)

/** Round 1's settings are the base of all others, so only later changes can be withdrawn. */
const withdrawSettings = defineCommand(
  z.object({ fromRound: z.int().min(2) }),
  ({ draft }, { fromRound }) => {
    removeFirst(draft.settings, (change) => change.fromRound === fromRound)
    return unlessARowIsLost(draft, say('change.settingsWithdrawn', { round: fromRound }))
  },
)

const writeHouseRules = defineCommand(z.object({ text: prose.trim() }), ({ draft }, { text }) => {
  assignOrClear(draft, { houseRules: text })
  return ok(say('change.houseRulesWritten'))
})

export const settingsCommands = {
  writeHouseRules,
  renameCampaign,
  planRounds,
  useRuleSets,
  changeSettings,
  withdrawSettings,
}
