/** A preset is a file that holds a campaign's rules and no players. */

import { z } from 'zod'
import { readExchange } from '../../core/exchange-file'
import { LIMITS, MEGABYTE } from '../../core/limits'
import { firstDuplicate } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { refuse, type Result } from '../../core/result'
import { faultAt, faultless, validate } from '../../core/validate'
import { sharesAText, wordedName, wordedProse } from '../../core/wording'
import { actionSchema } from '../model/actions'
import { awardsSchema } from '../model/awards'
import { storySchema } from '../model/chapters'
import { clubRuleSchema, tableIdSchema } from '../model/club-rules'
import {
  soundScenarioSchema,
  storedScenarioSchema,
  type StoredScenario,
} from '../model/custom-scenarios'
import { draftTableSchema, tableFault, type DiceTable } from '../model/dice-tables'
import { scaleSchema } from '../model/scale'
import { campaignSchema } from '../model/schema'
import { defaultSettings, plainSettingsSchema, tablesIn } from '../model/settings'
import { gridSchema } from '../model/territory'
import {
  builtInTrack,
  draftTermsSchema,
  findTrack,
  POINTS,
  termsFault,
  trackSchema,
  type Track,
} from '../model/tracks'
import {
  unknownNameInAction,
  unknownNameInRule,
  unknownNameInTable,
  type Known,
} from '../progress/rule-names'
import { usualScale } from '../results/scales'
import { OUR_SCENARIOS } from '../scenarios/our-scenarios'
import { findScenario } from '../scenarios/scenarios'

export const PRESET_FORMAT = {
  format: 'bivouac-preset',
  version: 1,
  knownBy: 'format',
  notOne: say('preset.notOne'),
} as const

export const PRESET_TOO_LARGE = say('input.fileTooLarge', { limit: LIMITS.presetBytes / MEGABYTE })

/** A preset has no rounds, so each track comes with its terms. */
const presetTrackSchema = faultless(
  trackSchema.omit({ retired: true }).extend(draftTermsSchema.shape),
  termsFault,
)

/** Every field is known, so that a misspelt one is refused and not passed over. */
const draftSchema = z.strictObject({
  format: z.literal(PRESET_FORMAT.format),
  version: z.literal(PRESET_FORMAT.version),
  name: wordedName,
  description: wordedProse.optional(),
  game: campaignSchema.shape.game.optional(),
  rounds: campaignSchema.shape.plannedRounds.optional(),
  settings: plainSettingsSchema.strict().optional(),
  scale: scaleSchema.optional(),
  tracks: z.array(presetTrackSchema).max(LIMITS.tracks).optional(),
  rules: z.array(clubRuleSchema).max(LIMITS.rules).optional(),
  tables: z
    .array(faultless(draftTableSchema.extend({ id: tableIdSchema }), tableFault))
    .max(LIMITS.tables)
    .optional(),
  actions: z.array(actionSchema).max(LIMITS.actions).optional(),
  awards: awardsSchema.optional(),
  houseRules: wordedProse.optional(),
  ruleSets: campaignSchema.shape.ruleSets.optional(),
  scenarios: z.array(storedScenarioSchema).max(LIMITS.scenarios).optional(),
  /** Whether the campaign also gets the four scenarios that come with Bivouac. It does by default. */
  ourScenarios: z.boolean().optional(),
  story: storySchema.optional(),
  /** How many regions its map has. */
  regions: z.int().min(2).max(LIMITS.territories).optional(),
  /** Its map's hexagons or squares, in place of regions. */
  grid: gridSchema.optional(),
})
export type Preset = z.infer<typeof draftSchema>

export const presetSchema = faultless(draftSchema, (preset) => presetFaults(preset).next().value)

export function readPresetFile(bytes: Uint8Array): Result<Preset> {
  if (bytes.length > LIMITS.presetBytes) return { ok: false, refusal: PRESET_TOO_LARGE }
  const json = readExchange(PRESET_FORMAT, bytes)
  if (!json.ok) return json
  return json.value.format === PRESET_FORMAT.format
    ? validate(presetSchema, json.value)
    : refuse('preset.notOne')
}

/** A preset's own scenario replaces one of ours that has the same id. */
export function scenariosIn(
  { scenarios = [], ourScenarios = true }: Preset,
  ours = OUR_SCENARIOS,
): StoredScenario[] {
  const kept = ours.filter(({ id }) => ourScenarios && !scenarios.some((it) => it.id === id))
  return [...kept, ...scenarios]
}

function* presetFaults(preset: Preset): Generator<Message, undefined> {
  const { tracks = [], awards = [], scenarios = [], story = [], settings = {}, scale } = preset
  for (const [at, track] of tracks.entries()) {
    const cause = trackFault(track, tracks.slice(0, at))
    if (cause) yield faultAt(['tracks', at], cause)
  }
  for (const [at, scenario] of scenarios.entries()) {
    const sound = validate(soundScenarioSchema, scenario)
    const isTaken = findScenario({ scenarios: scenarios.slice(0, at) }, scenario.id).ok
    if (isTaken) yield faultAt(['scenarios', at], say('damage.idTwice', { id: scenario.id }))
    if (!sound.ok) yield faultAt(['scenarios', at], sound.refusal)
  }
  const known = {
    tracks,
    scenarios: scenariosIn(preset),
    scale: scale ?? usualScale(defaultSettings('other')),
    tables: tablesIn({ tables: tablesById(preset) }),
  }
  yield* nameFaults(preset, known)
  for (const [at, { most, to }] of awards.entries()) {
    const track = findTrack(known, most ?? POINTS)
    if (!track.ok) yield faultAt(['awards', at], track.refusal)
    if (to) yield faultAt(['awards', at], say('input.unknownFields', { fields: ['to'] }))
  }
  const played = [
    { path: ['settings', 'scenario'], id: settings.scenario },
    ...story.map(({ scenario }, at) => ({ path: ['story', at], id: scenario })),
  ]
  for (const { path, id } of played) {
    if (id && !findScenario(known, id).ok) {
      yield faultAt(path, say('rule.fault.scenario', { name: id }))
    }
  }
}

export function tablesById({ tables = [] }: Preset): Record<string, DiceTable> {
  return Object.fromEntries(tables.map(({ id, ...table }) => [id, table]))
}

function* nameFaults(
  { rules = [], tables = [], actions = [] }: Preset,
  known: Known,
): Generator<Message> {
  const twice = firstDuplicate(tables.map(({ id }) => id))
  if (twice) yield faultAt(['tables'], say('damage.idTwice', { id: twice }))
  const causes = {
    rules: rules.map((rule) => unknownNameInRule(rule, rule.on, known)),
    tables: tables.map(({ id }) => unknownNameInTable(id, known)),
    actions: actions.map((action) => unknownNameInAction(action, known)),
  }
  for (const [field, list] of Object.entries(causes)) {
    for (const [at, cause] of list.entries()) if (cause) yield faultAt([field, at], cause)
  }
}

function trackFault({ id, of, name }: Track, earlier: Track[]): Message | undefined {
  if (id === POINTS || (builtInTrack(id)?.of ?? of) !== of) {
    return say('track.fault.builtIn', { name: id })
  }
  if (earlier.some((track) => track.id === id)) return say('damage.idTwice', { id })
  return earlier.some((track) => sharesAText(track.name, name))
    ? say('track.nameTaken', { name })
    : undefined
}
