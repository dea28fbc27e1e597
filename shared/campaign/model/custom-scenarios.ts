/** The custom scenarios that a campaign stores, and the file format for sharing one. */
import { z } from 'zod'
import { CONDITIONS } from '../../battle/rule-sets'
import { readExchange, writeExchange } from '../../core/exchange-file'
import { firstDuplicate } from '../../core/lists'
import { say } from '../../core/message'
import type { Result } from '../../core/result'
import { faultless, validate } from '../../core/validate'
import { customScenarioSchema, zoneFault } from '../../rules/custom-scenario'

export const scenarioIdSchema = z.string().regex(/^[a-z][a-z\d-]{0,39}$/)

/** The id of the built-in scenario that is only a name. */
export const ORDINARY = 'ordinary'

export const draftScenarioSchema = customScenarioSchema.extend({
  conditions: z.array(z.enum(CONDITIONS)).max(CONDITIONS.length),
  /** It is an ordinary battle under a name: its roles, objectives and table are not used. */
  nameOnly: z.boolean().optional(),
})
export type ScenarioDraft = z.infer<typeof draftScenarioSchema>

export const soundScenarioSchema = faultless(draftScenarioSchema, (script) =>
  firstDuplicate(script.pieces.map(({ id }) => id)) ? say('library.pieceTwice') : zoneFault(script),
)

export const storedScenarioSchema = draftScenarioSchema.extend({
  id: scenarioIdSchema,
  /** The scenario was removed, but is kept because the campaign refers to it. */
  retired: z.boolean().optional(),
})
export type StoredScenario = z.infer<typeof storedScenarioSchema>

const FORMAT = {
  format: 'bivouac-scenario',
  version: 1,
  knownBy: 'objectives',
  notOne: say('library.notAScenario'),
}

export function writeScenarioFile(scenario: StoredScenario): string {
  return writeExchange(FORMAT, draftScenarioSchema.parse(scenario))
}

export function readScenarioFile(bytes: Uint8Array): Result<ScenarioDraft> {
  const json = readExchange(FORMAT, bytes)
  return json.ok ? validate(soundScenarioSchema, json.value) : json
}
