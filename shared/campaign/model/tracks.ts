/** A track is a named number that a player, a team, an army, a unit, a force or a region has. */

import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { faultless } from '../../core/validate'
import { isCalled, worded, wordedName, type Wording } from '../../core/wording'
import { campaignPoints } from './scale'

export const TRACK_HOLDERS = ['player', 'team', 'army', 'unit', 'force', 'region'] as const
export type TrackHolder = (typeof TRACK_HOLDERS)[number]

export function isOnTheMap(holder: TrackHolder): boolean {
  return holder === 'force' || holder === 'region'
}

/** Whether a player has just one value on the track, be it their own, their army's or their team's. */
export function isOfAPlayer({ of }: Pick<Track, 'of'>): boolean {
  return of !== 'unit' && !isOnTheMap(of)
}

/** Every campaign has these tracks without listing them. */
export const POINTS = 'points'
export const SUPPLY = 'supply'
export const EXPERIENCE = 'experience'
/** What an army has added to the limit of its pool. */
export const POOL = 'pool'
/** What has been added to a region's value, as by building on it. */
export const ADDED_VALUE = 'addedValue'

export const trackIdSchema = z.string().regex(/^[A-Za-z][\w-]{0,39}$/)
export const figureSchema = z.number().min(-LIMITS.score).max(LIMITS.score)

/** What a track is for the whole campaign. */
export const trackSchema = z.strictObject({
  id: trackIdSchema,
  name: wordedName,
  of: z.enum(TRACK_HOLDERS),
  start: figureSchema.optional(),
  /** The track was removed, but is kept because past rounds refer to it. */
  retired: z.boolean().optional(),
})
export type Track = z.infer<typeof trackSchema>

/** How a track behaves. These are settings, so they can change from a round on. */
export const draftTermsSchema = z
  .strictObject({
    min: figureSchema,
    max: figureSchema,
    /** What a round's gains can add up to. */
    mostPerRound: figureSchema.min(0),
    /** The track goes back to its start as each round opens. The points that it gave stay. */
    reset: z.boolean(),
    ranks: z
      .array(
        z.strictObject({
          from: figureSchema,
          name: wordedName,
          /** Of units, only characters reach it. */
          characters: z.boolean().optional(),
        }),
      )
      .max(LIMITS.ranks),
    /** The campaign points for each one, or for each whole `weightPer`. */
    weight: campaignPoints,
    weightPer: z.number().min(0.01).max(LIMITS.score),
  })
  .partial()
export type TrackTerms = z.infer<typeof draftTermsSchema>

export const trackTermsSchema = faultless(draftTermsSchema, termsFault)

export function termsFault({
  min,
  max,
  start,
  ranks = [],
}: TrackTerms & Pick<Track, 'start'>): Message | undefined {
  if (min !== undefined && max !== undefined && min > max) {
    return say('track.fault.limits', { min, max })
  }
  if (start !== undefined && (start < (min ?? start) || start > (max ?? start))) {
    return say('track.fault.start', { start })
  }
  const early = ranks.find(({ from }, at) => from <= (ranks[at - 1]?.from ?? -Infinity))
  return early && say('track.fault.rankOrder', { name: early.name })
}

const BUILT_IN: Track[] = [
  { id: POINTS, name: worded('Campaign points', 'Points de campagne'), of: 'player' },
  { id: SUPPLY, name: worded('Supply', 'Ravitaillement'), of: 'army' },
  { id: EXPERIENCE, name: worded('Experience', 'Expérience'), of: 'unit' },
  { id: POOL, name: worded('Extra room in the pool', 'Extension du vivier'), of: 'army' },
  { id: ADDED_VALUE, name: worded('Added value', 'Valeur ajoutée'), of: 'region' },
]

/** The built-in tracks and the campaign's own, by id. A campaign may redefine any but points. */
export const tracksById = memoized(
  (tracks: Track[]) => new Map([...BUILT_IN, ...tracks].map((track) => [track.id, track])),
)

interface WithTracks {
  tracks: Track[]
}

export function builtInTrack(id: string): Track | undefined {
  return BUILT_IN.find((track) => track.id === id)
}

export function findTrack({ tracks }: WithTracks, id: string): Result<Track> {
  const track = tracksById(tracks).get(id)
  return track ? ok(track) : refuse('track.unknown', { name: id })
}

/** Finds a track by its id or its name. The campaign's own come first. */
export function findTrackNamed(campaign: WithTracks, name: string): Result<Track> {
  const known = [...tracksInUse(campaign), ...BUILT_IN]
  const track = known.find((it) => it.id === name || isCalled(it.name, name))
  return track ? ok(track) : refuse('track.unknown', { name })
}

/** Finds a track by an id stored in the campaign, which is known to exist. */
export function trackOf({ tracks }: WithTracks, id: string): Track {
  return present(tracksById(tracks).get(id))
}

/** The campaign's own tracks that are not retired. */
export function tracksInUse({ tracks }: WithTracks): Track[] {
  return tracks.filter(({ retired }) => !retired)
}

export function rankAt(
  { ranks = [] }: TrackTerms,
  value: number,
  isTroop = false,
): Wording | undefined {
  return ranks.findLast(({ from, characters }) => from <= value && !(characters && isTroop))?.name
}
