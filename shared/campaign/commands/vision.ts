import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { ok, refuse } from '../../core/result'
import { factionVisionSchema, visionIndexSchema } from '../../rules/night/index-schema'
import { defineCommand } from './define'

/** Adds a faction, or replaces the one with its id. */
const saveFaction = defineCommand(
  z.object({ faction: factionVisionSchema }),
  ({ draft }, { faction }) => {
    const index = draft.visionIndex.findIndex(({ id }) => id === faction.id)
    if (index < 0) draft.visionIndex.push(faction)
    else draft.visionIndex[index] = faction
    if (draft.visionIndex.length > LIMITS.indexLines) {
      return refuse('input.tooMany', { limit: LIMITS.indexLines })
    }
    return ok(say('change.factionSaved', { faction: { en: faction.en, fr: faction.fr } }))
  },
)

const removeFaction = defineCommand(z.object({ id: z.string() }), ({ draft }, { id }) => {
  const faction = draft.visionIndex.find((each) => each.id === id)
  if (!faction) return refuse('vision.factionGone')
  draft.visionIndex = draft.visionIndex.filter((each) => each !== faction)
  return ok(say('change.factionRemoved', { faction: { en: faction.en, fr: faction.fr } }))
})

const replaceVisionIndex = defineCommand(
  z.object({ factions: visionIndexSchema }),
  ({ draft }, { factions }) => {
    draft.visionIndex = factions
    return ok(say('change.indexImported', { count: factions.length }))
  },
)

export const visionCommands = { saveFaction, removeFaction, replaceVisionIndex }
