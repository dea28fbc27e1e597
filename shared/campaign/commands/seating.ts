/** The commands with which the organizer changes who sits where. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { bySide } from '../../core/pair'
import { ok, refuse } from '../../core/result'
import { findBattle, findRound, hasBegun, namesOn, placeOf, playerOf } from '../model/lookup'
import { idSchema, sideIndexSchema } from '../model/schema'
import { budgetSchema } from '../model/settings'
import { defineCommand } from './define'
import { RoundSeating } from './round-seating'

export const roundNumber = z.int().min(1)
const battleId = idSchema
const sideOfPlayers = z.array(idSchema).min(1).max(LIMITS.seatsPerSide)
export const tableOfPlayers = z.tuple([sideOfPlayers, sideOfPlayers])

/** Adds a battle, or changes who plays one. */
const seatBattle = defineCommand(
  z.object({
    round: roundNumber,
    battleId: battleId.optional(),
    sides: tableOfPlayers,
    /** The players keep the other tables that await them. */
    keep: z.boolean().optional(),
  }),
  (workspace, { round, battleId, sides, keep }) => {
    const found = findRound(workspace.draft, round)
    if (!found.ok) return found
    const replacing = found.value.round.battles.find(({ id }) => id === battleId)
    if (battleId && !replacing) return refuse('battle.gone')
    const seated = new RoundSeating(workspace, round).arrange(sides, { replacing, keep })
    if (!seated.ok) return seated
    const [first, second] = bySide((side) => namesOn(workspace.before, seated.value.sides[side]))
    return ok(say('change.battleSeated', { place: placeOf(seated.value, round), first, second }))
  },
)

const removeBattle = defineCommand(z.object({ battleId }), (workspace, { battleId }) => {
  const found = findBattle(workspace.draft, battleId)
  if (!found.ok) return found
  const { battle, number: round } = found.value
  if (hasBegun(battle)) return refuse('battle.alreadyFought', { round, table: battle.table })
  new RoundSeating(workspace, round).dissolve(battle)
  return ok(say('change.battleRemoved', { place: placeOf(battle, round) }))
})

const lockBattle = defineCommand(
  z.object({ battleId, locked: z.boolean() }),
  ({ draft }, { battleId, locked }) => {
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    battle.locked = locked
    const facts = { place: placeOf(battle, number) }
    return ok(locked ? say('change.battleLocked', facts) : say('change.battleUnlocked', facts))
  },
)

/** Pairs the unpaired and the bye; with `afresh`, also every table neither locked nor begun. */
const pairOthers = defineCommand(
  z.object({ round: roundNumber, afresh: z.boolean().default(false) }),
  (workspace, { round: number, afresh }) => {
    const found = findRound(workspace.draft, number)
    if (!found.ok) return found
    const { round } = found.value
    const seating = new RoundSeating(workspace, number)
    const loose = round.battles.filter((battle) => afresh && !battle.locked && !hasBegun(battle))
    for (const battle of loose) seating.dissolve(battle)
    round.unpaired.push(...round.byes.splice(0))
    seating.pairWaiting()
    return ok(say('change.othersPaired', { round: number }))
  },
)

const swapPlayers = defineCommand(
  z.object({ round: roundNumber, playerIds: z.tuple([idSchema, idSchema]) }),
  (workspace, { round, playerIds }) => {
    const found = findRound(workspace.before, round)
    const swapped = found.ok ? new RoundSeating(workspace, round).swap(playerIds) : found
    if (!swapped.ok) return swapped
    const names = playerIds.map((id) => playerOf(workspace.before, id).name)
    return ok(say('change.playersSwapped', { round, names }))
  },
)

const setSideBudget = defineCommand(
  z.object({ battleId, side: sideIndexSchema, budget: budgetSchema }),
  ({ draft }, { battleId, side: index, budget }) => {
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    const side = battle.sides[index]
    side.budget = budget
    delete side.extras
    return ok(
      say('change.sideBudgeted', {
        place: placeOf(battle, number),
        names: namesOn(draft, side),
        budget,
      }),
    )
  },
)

export const seatingCommands = {
  seatBattle,
  removeBattle,
  lockBattle,
  pairOthers,
  swapPlayers,
  setSideBudget,
}
