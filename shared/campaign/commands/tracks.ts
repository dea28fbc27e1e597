/** Commands for the campaign's own tracks. */

import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { freshId } from '../../core/lists'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { isCalled } from '../../core/wording'
import { awardRulesOf } from '../model/awards'
import { tracksNamedBy } from '../model/club-rules'
import { everyRuleLike, everyTrack, rulesToCome, unlistedExperience } from '../model/parts-in-use'
import type { Campaign } from '../model/schema'
import { settingsAt, termsOf } from '../model/settings'
import {
  builtInTrack,
  EXPERIENCE,
  figureSchema,
  isOfAPlayer,
  termsFault,
  TRACK_HOLDERS,
  trackIdSchema,
  trackOf,
  trackTermsSchema,
  type Track,
} from '../model/tracks'
import { assignOrClear, defineCommand, removeFirst, snapshot } from './define'
import { dropEmptyChanges, fromRoundSchema, valuesFrom } from './settings'

const trackId = trackIdSchema

function findOwnTrack({ tracks }: Campaign, id: string): Result<Track> {
  const track = tracks.find((each) => each.id === id)
  return track ? ok(track) : refuse('aftermath.gone')
}

function checkNameIsFree(campaign: Campaign, name: string, ownId?: string): Result<undefined> {
  const others = [...everyTrack(campaign), ...campaign.tracks].filter(({ id }) => id !== ownId)
  return others.some((track) => isCalled(track.name, name))
    ? refuse('track.nameTaken', { name })
    : ok(undefined)
}

function hasEntries({ adjustments }: Campaign, id: string): boolean {
  return adjustments.some(({ change }) => change.kind === 'track' && change.trackId === id)
}

function isReferredTo(campaign: Campaign, id: string): boolean {
  return (
    id === EXPERIENCE ||
    hasEntries(campaign, id) ||
    everyRuleLike(campaign).flatMap(tracksNamedBy).includes(id)
  )
}

const addTrack = defineCommand(
  z.object({ name: typedName, of: z.enum(TRACK_HOLDERS).default('player') }),
  ({ draft, before }, { name, of }) => {
    if (before.tracks.length >= LIMITS.tracks) {
      return refuse('input.tooMany', { limit: LIMITS.tracks })
    }
    // The ready-made experience becomes a track of the campaign's own, which can have ranks.
    const experience = unlistedExperience(before)
    if (experience && isCalled(experience.name, name)) {
      draft.tracks.push({ ...experience })
      return ok(say('change.trackAdded', { name }))
    }
    const free = checkNameIsFree(before, name)
    if (!free.ok) return free
    draft.tracks.push({ id: freshId('track', before.tracks), name, of })
    return ok(say('change.trackAdded', { name }))
  },
)

const editTrack = defineCommand(
  z.object({
    trackId,
    changes: z
      .object({
        name: typedName,
        of: z.enum(TRACK_HOLDERS),
        start: figureSchema.nullable(),
        retired: z.null(),
      })
      .partial(),
  }),
  ({ draft, before }, { trackId, changes }) => {
    const track = findOwnTrack(draft, trackId)
    if (!track.ok) return track
    const free = changes.name ? checkNameIsFree(before, changes.name, trackId) : ok(undefined)
    if (!free.ok) return free
    const { name, of } = trackOf(before, trackId)
    const changesHands = changes.of !== undefined && changes.of !== of
    // A rule for a player could not reach the track of a unit, a force or a region.
    const strandsRules = !isOfAPlayer({ of: changes.of ?? of }) && isReferredTo(before, trackId)
    if (changesHands && (hasEntries(before, trackId) || strandsRules || builtInTrack(trackId))) {
      return refuse('track.hasEntries', { name })
    }
    const fault = termsFault({
      ...termsOf(settingsAt(before, 1), trackId),
      start: changes.start ?? undefined,
    })
    if (fault) return { ok: false, refusal: fault }
    assignOrClear(track.value, changes)
    return ok(say('change.edited', { name: changes.name ?? name }))
  },
)

/** A track that nothing refers to yet has no past to keep, so its terms hold from round 1. */
const setTrackTerms = defineCommand(
  z.object({ trackId, fromRound: fromRoundSchema, terms: trackTermsSchema }),
  ({ draft, before }, { trackId, fromRound, terms }) => {
    const track = findOwnTrack(before, trackId)
    if (!track.ok) return track
    const isUsed = isReferredTo(before, trackId)
    if (!isUsed) dropTerms(draft, trackId)
    const round = isUsed ? fromRound : 1
    const fault = round === 1 && termsFault({ ...terms, start: track.value.start })
    if (fault) return { ok: false, refusal: fault }
    const values = valuesFrom(draft, round)
    values.trackTerms = { ...snapshot(values.trackTerms), [trackId]: terms }
    dropEmptyChanges(draft)
    return ok(say('change.settingChanged', { round, setting: track.value.name }))
  },
)

function dropTerms({ settings }: Campaign, id: string): void {
  for (const { values } of settings) Reflect.deleteProperty(values.trackTerms ?? {}, id)
}

/** Removes a track. One that the past refers to is retired instead, and the points that it gave stay. */
const removeTrack = defineCommand(z.object({ trackId }), ({ draft, before }, { trackId }) => {
  const track = findOwnTrack(draft, trackId)
  if (!track.ok) return track
  const { name } = trackOf(before, trackId)
  const needed = [
    ...rulesToCome(before).flatMap(tracksNamedBy),
    ...(settingsAt(before, LIMITS.rounds).experience ? [EXPERIENCE] : []),
    ...awardRulesOf(before).map(({ most }) => most),
  ]
  if (needed.includes(trackId)) return refuse('track.stillNeeded', { name })
  if (isReferredTo(before, trackId)) {
    track.value.retired = true
    return ok(say('change.retired', { name }))
  }
  removeFirst(draft.tracks, ({ id }) => id === trackId)
  dropTerms(draft, trackId)
  dropEmptyChanges(draft)
  return ok(say('change.removed', { name }))
})

export const trackCommands = { addTrack, editTrack, setTrackTerms, removeTrack }
