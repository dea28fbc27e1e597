import { z } from 'zod'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { ok } from '../../core/result'
import { campaignSchema } from '../model/schema'
import { settingsChangeSchema } from '../model/settings'
import { findScenario } from '../scenarios/scenarios'
import { defineCommand } from './define'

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

const changeSettings = defineCommand(
  settingsChangeSchema,
  ({ draft, before }, { fromRound, values }) => {
    const scenario =
      values.scenario === undefined ? undefined : findScenario(before, values.scenario)
    if (scenario && !scenario.ok) return scenario
    const sameRound = draft.settings.find((change) => change.fromRound === fromRound)
    if (sameRound) Object.assign(sameRound.values, values)
    else draft.settings.push({ fromRound, values })
    draft.settings.sort((a, b) => a.fromRound - b.fromRound)
    const [key, ...others] = Object.keys(values)
    if (!key || others.length > 0) return ok(say('change.settingsChanged', { round: fromRound }))
    return ok(say('change.settingChanged', { round: fromRound, setting: say(`setting.${key}`) }))
  },
)

/** Round 1's settings are the base of all others, so only later changes can be withdrawn. */
const withdrawSettings = defineCommand(
  z.object({ fromRound: z.int().min(2) }),
  ({ draft }, { fromRound }) => {
    const index = draft.settings.findIndex((change) => change.fromRound === fromRound)
    if (index >= 0) draft.settings.splice(index, 1)
    return ok(say('change.settingsWithdrawn', { round: fromRound }))
  },
)

export const settingsCommands = {
  renameCampaign,
  planRounds,
  useRuleSets,
  changeSettings,
  withdrawSettings,
}
