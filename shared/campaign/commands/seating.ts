/** The commands with which the organizer changes who sits where. */
import { z } from 'zod'
import { isSameJson } from '../../core/json'
import { inSequence, say, type Message } from '../../core/message'
import { bySide } from '../../core/pair'
import { ok, present, refuse } from '../../core/result'
import { idSchema } from '../model/ids'
import { findBattle, findRound, namesOn, placeOf, playerOf } from '../model/lookup'
import { hasBegun } from '../model/state-of-play'
import { sideIndexSchema, tableOfPlayers, type Battle, type Campaign } from '../model/schema'
import { budgetSchema } from '../model/settings'
import { usualBudget } from '../rounds/pairing/budgets'
import { isLoose, newcomersTo, seatingWarnings } from '../rounds/seating-notes'
import { applyChoice, draftRoundOf, type DraftRound } from './assign-scenario'
import {
  assignOrClear,
  battleIn,
  defineCommand,
  roundNumber,
  snapshot,
  type Workspace,
} from './define'
import { RoundSeating } from './round-seating'

const battleId = idSchema

/** Adds to a summary whatever the change has made questionable in the round's seating. */
function withWarnings({ before, draft }: Workspace, number: number, summary: Message): Message {
  const warningsIn = (campaign: Campaign): Message[] =>
    seatingWarnings(campaign, { round: present(campaign.rounds[number - 1]), number })
  const known = warningsIn(before)
  const fresh = warningsIn(snapshot(draft)).filter(
    (it) => !known.some((old) => isSameJson(old, it)),
  )
  return inSequence(
    summary,
    fresh.map((note) => say('app.aside', { note })),
  )
}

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
    const summary = say('change.battleSeated', {
      place: placeOf(seated.value, round),
      first,
      second,
    })
    return ok(withWarnings(workspace, round, summary))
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

/** Pairs the unpaired, the newcomers and the bye; with `afresh`, also every loose table. */
const pairOthers = defineCommand(
  z.object({ round: roundNumber, afresh: z.boolean().default(false) }),
  (workspace, { round: number, afresh }) => {
    const found = findRound(workspace.before, number)
    if (!found.ok) return found
    const former = found.value.round
    const draftRound = draftRoundOf(workspace, number)
    const { round } = draftRound
    const seating = new RoundSeating(workspace, number)
    const loose = former.battles.filter((battle) => afresh && isLoose(battle, former))
    for (const { id } of loose) seating.dissolve(battleIn(workspace.draft, id))
    round.unpaired.push(...round.byes.splice(0), ...newcomersTo(workspace.before, found.value))
    seating.pairWaiting()
    for (const battle of loose) keepWhatIsOnTheTable(draftRound, battle)
    const kept = former.battles
      .filter((it) => afresh && !it.locked && !hasBegun(it) && !loose.includes(it))
      .map(({ table }) => say('change.tableKept', { table }))
    return ok(inSequence(say('change.othersPaired', { round: number }), kept))
  },
)

/** A picked scenario and the terrain laid out belong to the table, whoever comes to sit at it. */
function keepWhatIsOnTheTable(draftRound: DraftRound, former: Battle): void {
  const battle = draftRound.round.battles.find(({ table }) => table === former.table)
  if (!battle) return
  const { scenario, conditions, board, picked } = structuredClone(former)
  if (board) battle.board = board
  if (!picked) return
  applyChoice(draftRound, battle, { way: 'pick', scenario })
  assignOrClear(battle, { conditions, picked, nightfall: null })
}

const swapPlayers = defineCommand(
  z.object({ round: roundNumber, playerIds: z.tuple([idSchema, idSchema]) }),
  (workspace, { round, playerIds }) => {
    const found = findRound(workspace.before, round)
    const swapped = found.ok ? new RoundSeating(workspace, round).swap(playerIds) : found
    if (!swapped.ok) return swapped
    const names = playerIds.map((id) => playerOf(workspace.before, id).name)
    return ok(withWarnings(workspace, round, say('change.playersSwapped', { round, names })))
  },
)

const setSideBudget = defineCommand(
  z.object({ battleId, side: sideIndexSchema, budget: budgetSchema }),
  ({ draft }, { battleId, side: index, budget }) => {
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, round, number } = found.value
    const side = battle.sides[index]
    delete side.extras
    delete side.plus
    assignOrClear(side, {
      budget,
      byHand: budget !== usualBudget(battle, side, round.budget) || null,
    })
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
