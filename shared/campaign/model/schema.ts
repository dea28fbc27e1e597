/** What a campaign stores: facts only. Standings and the like are derived from them. */
import { z } from 'zod'
import { deskSchema } from '../../battle/desk'
import { CONDITIONS, storedByRulesSchema, traitsSchema } from '../../battle/rule-sets'
import { LIMITS } from '../../core/limits'
import { messageSchema } from '../../core/message-schema'
import { storedName } from '../../core/names'
import { SIDES } from '../../core/pair'
import { setOf } from '../../core/validate'
import { prose, wordedProse } from '../../core/wording'
import { GAMES } from '../../rosters/games'
import { echelonSchema } from '../../rosters/order-of-battle'
import { armyListSchema, listedUnitSchema } from '../../rosters/roster'
import { boardSchema, piecesSchema, tableSizeSchema } from '../../table/board'
import { LENGTH_UNITS } from '../../table/layout'
import { storedActionSchema } from './actions'
import {
  adjustmentSchema,
  anchorSchema,
  armyChangeSchema,
  fateSchema,
  tableRollSchema,
} from './aftermath-facts'
import { awardsSchema } from './awards'
import { roundPlanSchema } from './calendar'
import { storySchema } from './chapters'
import { scenarioIdSchema, storedScenarioSchema } from './custom-scenarios'
import { forceSchema, orderSchema, turnSchema } from './forces'
import { groundChangeSchema } from './ground'
import { COLOUR_NAMES, EMBLEMS } from './heraldry'
import { afterRound, idSchema } from './ids'
import { pictureSchema } from './picture'
import { budgetSchema, settingsChangeSchema, WAYS } from './settings'
import { mapPlanSchema, territorySchema } from './territory'
import { figureSchema, trackSchema } from './tracks'

export const FORMAT = 'bivouac'
export const FORMAT_VERSION = 2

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
  /** How many rounds were paired when the player dropped out. Format 1 did not keep it. */
  leftAfter: z.int().min(0).optional(),
  /** The player has dropped out, and their games count for nobody. */
  voided: z.boolean().optional(),
  /** A guest comes from outside the club, and is neither ranked nor paired. */
  guest: z.boolean().optional(),
  /** The organizer's line for this player, printed on their own briefing alone. */
  note: prose.optional(),
  /** The last day on which the player said "I am here". */
  hereOn: z.iso.date().optional(),
  /** A list sent from the player's phone. It is no part of the army until the organizer accepts it. */
  sentList: armyListSchema.optional(),
})
export type Player = z.infer<typeof playerSchema>
/** A player as others know them. */
export type Badge = Pick<Player, 'id' | 'name' | 'colour' | 'emblem'>

/** A unit keeps its id from one version of a roster to the next. */
const unitSchema = listedUnitSchema.omit({ chain: true }).extend({
  id: idSchema,
  /** What the organizer has set. Any other trait is a guess, made afresh when needed. */
  traits: traitsSchema.partial().optional(),
  /** The unit that a character has joined. */
  attachedTo: idSchema.optional(),
  /** Its command in the order of battle; without one, it answers to the army. */
  echelonId: idSchema.optional(),
  /** The organizer said whether it is a troop, a character or the general, and a new list keeps that. */
  roleChosen: z.boolean().optional(),
  /** A general whom the organizer named, and the player's lists do not. */
  appointed: z.boolean().optional(),
})
export type Unit = z.infer<typeof unitSchema>

export const lightsSchema = z.int().min(0).max(100)

const rosterSchema = armyListSchema.extend({
  id: idSchema,
  date: z.iso.date(),
  units: z.array(unitSchema).max(LIMITS.unitsPerRoster),
  echelons: z.array(echelonSchema.extend({ id: idSchema })).optional(),
  /** The organizer typed the total, so it no longer follows the units' costs. */
  totalTyped: z.boolean().optional(),
  /** Braziers and the like, bought for night fighting. */
  lights: lightsSchema.optional(),
  /** When the version came, for the rules on a new list. */
  round: afterRound.optional(),
  after: anchorSchema,
  /** The round and the budget for which the organizer has passed the list. */
  checked: z.object({ round: z.int().min(1), budget: budgetSchema }).optional(),
})
export type Roster = z.infer<typeof rosterSchema>

/** An army holds every version of its roster, oldest first. */
const armySchema = z.object({
  rosters: z.array(rosterSchema),
  /** The units that have left its lists for good, and are no longer shown. */
  retired: z.array(idSchema).optional(),
})
export type Army = z.infer<typeof armySchema>

const seatSchema = z.object({
  playerId: idSchema,
  armyId: idSchema,
  rosterId: idSchema.optional(),
  /** The organizer picked this version, so a later one does not take its place unasked. */
  listPicked: z.boolean().optional(),
  /** The units of the roster that do not take the field. */
  benched: z.array(idSchema).optional(),
  /** When team meets team, the team that the player lined up for. */
  teamId: idSchema.optional(),
})
export type Seat = z.infer<typeof seatSchema>

const sideSchema = z.object({
  seats: z.array(seatSchema).min(1),
  budget: budgetSchema,
  /** The organizer typed the budget, which stays even if the round's comes to equal it. */
  byHand: z.boolean().optional(),
  /** The forces that met the enemy on the map. They give the budget, in place of the round's. */
  forces: z
    .object({
      ids: z.array(idSchema).min(1),
      budget: budgetSchema,
      /** How that budget comes about. */
      why: z.array(messageSchema),
    })
    .optional(),
  /** The points that rules and actions have added to the budget. */
  plus: z.int().optional(),
  /** Percentage changes to the round's budget, by cause. */
  extras: z
    .partialRecord(z.enum(['scenario', 'underdog', 'rules', 'edge', 'roll']), z.int())
    .optional(),
})
export type Side = z.infer<typeof sideSchema>

const sideOfPlayers = z.array(idSchema).min(1).max(LIMITS.seatsPerSide)
export const tableOfPlayers = z.tuple([sideOfPlayers, sideOfPlayers])

/** Attendance may still name a player who has since been removed, and who is then passed over. */
const attendanceSchema = z.object({
  round: z.int().min(1),
  absent: z.array(idSchema),
  arranged: z.array(tableOfPlayers),
})
export type Attendance = z.infer<typeof attendanceSchema>

export const resultSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('scores'),
    scores: z.tuple([figureSchema, figureSchema]),
    /** The sides that were routed. A routed army can at best draw. */
    routed: setOf(sideIndexSchema).optional(),
  }),
  z.object({
    kind: z.literal('winner'),
    winner: sideIndexSchema.nullable(),
    /** The odds settled it, and no game was played. */
    walkover: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('forfeit'), by: sideIndexSchema }),
  z.object({ kind: z.literal('double-forfeit') }),
  z.object({ kind: z.literal('postponed') }),
])
export type BattleResult = z.infer<typeof resultSchema>

/** A result as one side has reported it. It counts once the other side or the organizer agrees. */
const claimSchema = z.object({ playerId: idSchema, result: resultSchema })
export type Claim = z.infer<typeof claimSchema>

const battleSchema = z.object({
  id: idSchema,
  /** The id that it had before a merge renumbered it, from which its draws still come. */
  firstId: idSchema.optional(),
  table: z.int().min(1),
  sides: z.tuple([sideSchema, sideSchema]),
  scenario: scenarioIdSchema,
  /** How the scenario was chosen, and the conditions that the choice added. */
  choice: z
    .object({
      way: z.enum(WAYS),
      reason: messageSchema.optional(),
      added: z.array(z.enum(CONDITIONS)).optional(),
    })
    .optional(),
  /** The organizer picked the scenario or the conditions, which stay at this table if it is paired again. */
  picked: z.boolean().optional(),
  /** The budgets have been rolled for at the desk, and the armies mustered again to suit. */
  budgetsRolled: z.boolean().optional(),
  /** If a random draw made this a night battle, the chance of that draw, in percent. */
  nightfall: z.int().optional(),
  conditions: z.array(z.enum(CONDITIONS)).optional(),
  /** The attacking side, where the scenario does not roll for roles. */
  attacker: sideIndexSchema,
  /** Why these sides met. */
  reason: messageSchema,
  result: resultSchema.optional(),
  claims: z.array(claimSchema).max(2).optional(),
  /** The day of the game, if it has one of its own. */
  date: z.iso.date().optional(),
  /** Its place in the order in which the round's results were first entered. */
  entered: z.int().min(1).optional(),
  /** A locked battle is kept when the rest of the round is paired again. */
  locked: z.boolean().optional(),
  /** The territory at stake, which goes to the winner. */
  territoryId: idSchema.optional(),
  /** The fate of each unit that took the field, by unit id. */
  fates: z.record(idSchema, fateSchema).optional(),
  /** The players who have yet to fill in their side, where an opponent began the aftermath. */
  fatesAwaitedFrom: z.array(idSchema).optional(),
  /** With closed lists: for each roster that its player has shown at this table, to whom. */
  listsShownTo: z.record(idSchema, z.array(idSchema)).optional(),
  report: prose.optional(),
  desk: deskSchema.optional(),
  board: boardSchema.optional(),
})
export type Battle = z.infer<typeof battleSchema>

/** A round's number is its place in the list, from 1. */
const roundSchema = z.object({
  id: idSchema,
  date: z.iso.date(),
  budget: budgetSchema,
  /** The chapter of the story that it plays. */
  chapterId: idSchema.optional(),
  battles: z.array(battleSchema),
  byes: z.array(idSchema),
  absent: z.array(idSchema),
  /** The players who are present but have neither a battle nor the bye. */
  unpaired: z.array(idSchema),
  /** Those of the unpaired to whom the fixture list gives no game. Unlike a bye, a rest is not paid. */
  rests: z.array(idSchema).optional(),
  /** An open round takes more games until the organizer closes it. */
  open: z.boolean().optional(),
  turn: turnSchema.optional(),
  /** When the round's clock runs out, in universal time. */
  clockEndsAt: z.iso.datetime().optional(),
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
  /** The conditions in use. The organizer is never asked about the others. */
  ruleSets: setOf(z.enum(CONDITIONS)),
  teams: z.array(z.object({ id: idSchema, name: storedName })),
  players: z.array(playerSchema).max(LIMITS.players),
  armies: z.record(idSchema, armySchema),
  rounds: z.array(roundSchema).max(LIMITS.rounds),
  armyChanges: z.array(armyChangeSchema),
  rolls: z.array(tableRollSchema),
  adjustments: z.array(adjustmentSchema),
  tracks: z.array(trackSchema).max(LIMITS.tracks),
  actions: z.array(storedActionSchema).max(LIMITS.actions),
  awards: awardsSchema.optional(),
  calendar: z.array(roundPlanSchema),
  /** Who is away from the round about to be paired, and the games arranged for it. */
  attendance: attendanceSchema.optional(),
  /** The club's rules in its own words. */
  houseRules: wordedProse.optional(),
  territories: z.array(territorySchema).max(LIMITS.cells + LIMITS.territories),
  ground: z.array(groundChangeSchema).optional(),
  forces: z.array(forceSchema).max(LIMITS.forces).optional(),
  /** The secret orders for the turn to come, by force. */
  orders: z.record(idSchema, orderSchema).optional(),
  /** The keys of facts that no longer fit, and that the organizer keeps as they are. */
  letStand: z.array(z.string()),
  map: mapPlanSchema.optional(),
  scenarios: z.array(storedScenarioSchema).max(LIMITS.scenarios),
  story: storySchema,
  /** Battles refereed outside any round. They count in no standings. */
  quickBattles: z.array(battleSchema),
  lengthUnit: z.enum(LENGTH_UNITS),
  /** The board that belongs to no battle. */
  freeBoard: boardSchema.extend(tableSizeSchema.shape),
  /** The saved table layouts. */
  layouts: z
    .array(tableSizeSchema.extend({ id: idSchema, name: storedName, pieces: piecesSchema }))
    .max(LIMITS.layouts),
  ...storedByRulesSchema.shape,
  /** The map's picture, if any. It is stored apart so that a change to the map does not copy it. */
  pictures: z.record(idSchema, pictureSchema),
})
export type Campaign = z.infer<typeof campaignSchema>
