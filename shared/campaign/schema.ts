/** What a campaign stores: facts only. Standings and the like are derived from them. */
import { z } from 'zod'
import { deskSchema } from '../battle/desk'
import { CONDITIONS, traitsSchema } from '../battle/rule-sets'
import { LIMITS } from '../core/limits'
import { messageSchema } from '../core/message-schema'
import { storedName } from '../core/names'
import { SIDES } from '../core/pair'
import { armyListSchema, listedUnitSchema } from '../rosters/roster'
import { storedIndexSchema } from '../rules/night/index-schema'
import { noiseSchema } from '../rules/raid/procedures'
import { COLOUR_NAMES, EMBLEMS } from './heraldry'
import { OPTIONAL_RULE_SETS } from './rule-sets-in-use'
import { SCENARIO_IDS } from './scenarios/scenarios'
import { budgetSchema, GAMES, settingsChangeSchema } from './settings'

export const FORMAT = 'bivouac'
export const FORMAT_VERSION = 1
export const FILE_SUFFIX = '.bivouac.json'

export const idSchema = z.string().regex(/^[a-z]+-\d+$/)
export const sideIndexSchema = z.literal(SIDES)

export const playerSchema = z.object({
  id: idSchema,
  name: storedName,
  colour: z.enum(COLOUR_NAMES),
  emblem: z.enum(EMBLEMS),
  /** The army that the player leads today. A battle remembers the one of its day. */
  armyId: idSchema,
  teamId: idSchema.optional(),
  dropped: z.boolean().optional(),
})
export type Player = z.infer<typeof playerSchema>

/** A unit keeps its id from one version of a roster to the next. */
const unitSchema = listedUnitSchema.extend({
  id: idSchema,
  /** What the organizer has set. Any other trait is a guess, made afresh when needed. */
  traits: traitsSchema.partial().optional(),
  /** The unit that a character has joined. */
  attachedTo: idSchema.optional(),
})
export type Unit = z.infer<typeof unitSchema>

export const lightsSchema = z.int().min(0).max(100)

const rosterSchema = armyListSchema.extend({
  id: idSchema,
  date: z.iso.date(),
  units: z.array(unitSchema).max(LIMITS.unitsPerRoster),
  /** Braziers and the like, bought for night fighting. */
  lights: lightsSchema.optional(),
})
export type Roster = z.infer<typeof rosterSchema>

/** Every version of its roster, oldest first. */
const armySchema = z.object({ rosters: z.array(rosterSchema) })
export type Army = z.infer<typeof armySchema>

const seatSchema = z.object({
  playerId: idSchema,
  armyId: idSchema,
  rosterId: idSchema.optional(),
})
export type Seat = z.infer<typeof seatSchema>

const sideSchema = z.object({ seats: z.array(seatSchema).min(1), budget: budgetSchema })
export type Side = z.infer<typeof sideSchema>

const score = z.number().min(-LIMITS.score).max(LIMITS.score)

export const resultSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('scores'),
    scores: z.tuple([score, score]),
    /** A routed army can at best draw. */
    routed: z.array(sideIndexSchema).optional(),
  }),
  z.object({ kind: z.literal('winner'), winner: sideIndexSchema.nullable() }),
  z.object({ kind: z.literal('forfeit'), by: sideIndexSchema }),
  z.object({ kind: z.literal('double-forfeit') }),
  z.object({ kind: z.literal('postponed') }),
])
export type BattleResult = z.infer<typeof resultSchema>

const battleSchema = z.object({
  id: idSchema,
  table: z.int().min(1),
  sides: z.tuple([sideSchema, sideSchema]),
  scenario: z.enum(SCENARIO_IDS),
  conditions: z.array(z.enum(CONDITIONS)).optional(),
  /** Used where the scenario does not roll for roles. */
  attacker: sideIndexSchema,
  /** Why these sides met. */
  reason: messageSchema,
  result: resultSchema.optional(),
  /** Models lost, by unit. */
  losses: z.record(idSchema, z.int().min(0)).optional(),
  desk: deskSchema.optional(),
})
export type Battle = z.infer<typeof battleSchema>

/** A round's number is its place in the list, from 1. */
const roundSchema = z.object({
  id: idSchema,
  date: z.iso.date(),
  budget: budgetSchema,
  battles: z.array(battleSchema),
  byes: z.array(idSchema),
  absent: z.array(idSchema),
})
export type Round = z.infer<typeof roundSchema>

export const campaignSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  name: storedName,
  game: z.enum(GAMES),
  seed: z.int(),
  plannedRounds: z.int().min(1).max(LIMITS.rounds),
  /** The number in the last id given out. */
  lastId: z.int().min(0),
  settings: z.array(settingsChangeSchema),
  ruleSets: z.array(z.enum(OPTIONAL_RULE_SETS)),
  teams: z.array(z.object({ id: idSchema, name: storedName })),
  players: z.array(playerSchema).max(LIMITS.players),
  armies: z.record(idSchema, armySchema),
  rounds: z.array(roundSchema).max(LIMITS.rounds),
  /** Refereed outside any round, and counted in no standings. */
  quickBattles: z.array(battleSchema),
  /** What the raid planner shows. */
  sketchedApproach: z.array(noiseSchema).max(LIMITS.sketchedActions),
  visionIndex: storedIndexSchema,
})
export type Campaign = z.infer<typeof campaignSchema>
