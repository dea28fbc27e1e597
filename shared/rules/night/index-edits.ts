/** The campaign's own copy of the vision index, and the commands that change it. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { freshId } from '../../core/lists'
import { say } from '../../core/message'
import { nameKey } from '../../core/names'
import { ok, refuse } from '../../core/result'
import { fields, storedEditsFor, type ValuesOf } from '../definition'
import { DEFAULT_VISION_INDEX } from './default-index'
import {
  factionVisionSchema,
  storedIndexSchema,
  visionIndexSchema,
  type FactionVision,
} from './index-schema'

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

/** Two campaigns may have given the same id to factions of their own, so those go by name. */
function isSameFaction(first: FactionVision, second: FactionVision): boolean {
  const isShipped = DEFAULT_VISION_INDEX.some(({ id }) => id === first.id)
  return (isShipped && first.id === second.id) || nameKey(first.en) === nameKey(second.en)
}

/** Replaces the factions that a file has, and keeps the campaign's others. */
const replaceVisionIndex = edit(
  z.object({ factions: visionIndexSchema }),
  (draft, { factions }) => {
    const kept = draft.visionIndex.filter((own) => !factions.some((it) => isSameFaction(own, it)))
    const index = [...factions]
    for (const own of kept) {
      const isTaken = factions.some(({ id }) => id === own.id)
      index.push(isTaken ? { ...own, id: freshId('faction', [...index, ...kept]) } : own)
    }
    if (index.length > LIMITS.indexLines) {
      return refuse('input.tooMany', { limit: LIMITS.indexLines })
    }
    draft.visionIndex = index
    return ok(say('change.indexImported', { count: factions.length }))
  },
)

export const INDEX_EDITS = { saveFaction, removeFaction, replaceVisionIndex }
