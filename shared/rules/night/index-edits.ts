/** The campaign's own copy of the vision index, and the commands that change it. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { ok, refuse } from '../../core/result'
import { fields, storedEditsFor, type ValuesOf } from '../definition'
import { DEFAULT_VISION_INDEX } from './default-index'
import { factionVisionSchema, storedIndexSchema, visionIndexSchema } from './index-schema'

export const STORED_INDEX = fields(
  { visionIndex: storedIndexSchema },
  { visionIndex: DEFAULT_VISION_INDEX },
)
export type StoredIndex = ValuesOf<typeof STORED_INDEX>

const edit = storedEditsFor<StoredIndex>()

/** Adds a faction, or replaces the one with its id. */
const saveFaction = edit(z.object({ faction: factionVisionSchema }), (draft, { faction }) => {
  const index = draft.visionIndex.findIndex(({ id }) => id === faction.id)
  if (index < 0) draft.visionIndex.push(faction)
  else draft.visionIndex[index] = faction
  if (draft.visionIndex.length > LIMITS.indexLines) {
    return refuse('input.tooMany', { limit: LIMITS.indexLines })
  }
  return ok(say('change.factionSaved', { faction: { en: faction.en, fr: faction.fr } }))
})

const removeFaction = edit(z.object({ id: z.string() }), (draft, { id }) => {
  const faction = draft.visionIndex.find((each) => each.id === id)
  if (!faction) return refuse('vision.factionGone')
  draft.visionIndex = draft.visionIndex.filter((each) => each !== faction)
  return ok(say('change.factionRemoved', { faction: { en: faction.en, fr: faction.fr } }))
})

const replaceVisionIndex = edit(
  z.object({ factions: visionIndexSchema }),
  (draft, { factions }) => {
    draft.visionIndex = factions
    return ok(say('change.indexImported', { count: factions.length }))
  },
)

export const INDEX_EDITS = { saveFaction, removeFaction, replaceVisionIndex }
