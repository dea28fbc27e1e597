/** Commands for games that were played on any day, without waiting to be paired. */

import { z } from 'zod'
import { isSameJson } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { inSequence, say } from '../../core/message'
import { typedName } from '../../core/names'
import { bySide, opposite, SIDES, type Pair } from '../../core/pair'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import { isOutsidePeriod, planOf } from '../model/calendar'
import { scenarioIdSchema } from '../model/custom-scenarios'
import { idSchema } from '../model/ids'
import {
  findBattle,
  findPlayer,
  findRound,
  isSameSide,
  placeOf,
  playerOf,
  type NumberedRound,
} from '../model/lookup'
import { isFought, isSettled } from '../model/state-of-play'
import type { Battle, BattleResult, Campaign, Round } from '../model/schema'
import { settingsAt } from '../model/settings'
import { figureSchema } from '../model/tracks'
import { describeSkips } from '../progress/state'
import { describeResult } from '../results/result-words'
import { findScenario } from '../scenarios/scenarios'
import { applyChoice, draftRoundOf } from './assign-scenario'
import {
  assignOrClear,
  battleIn,
  defineCommand,
  roundNumber,
  snapshot,
  type Workspace,
} from './define'
import { fatesAtTheDesk } from './desk-losses'
import { findOrInvite } from './players'
import { RoundSeating } from './round-seating'
import { openRound } from './rounds'

/** A player of the campaign by id, or a guest by name. */
const playerOrGuest = z.union([idSchema, z.object({ guest: typedName })])
const sideSchema = z.array(playerOrGuest).min(1).max(LIMITS.seatsPerSide)

/** Gives a battle its result, the desk's losses, and its place in the order of its round's games. */
export function setResult({ draft, today }: Workspace, battle: Battle, result: BattleResult): void {
  if (!isSameJson(snapshot(battle.result), result)) battle.result = result
  delete battle.claims
  if (battle.desk && isFought(battle)) battle.fates ??= fatesAtTheDesk(battle)
  if (battle.entered !== undefined || result.kind === 'postponed') return
  const found = findBattle(draft, battle.id)
  if (!found.ok) return
  const { battles } = snapshot(found.value.round)
  battle.entered = 1 + Math.max(0, ...battles.map(({ entered = 0 }) => entered))
  // Without a day of its own, it would count before the round's dated games.
  if (!battle.date && battles.some(({ date }) => date)) battle.date = today
}

/** Records a game. It fills the players' table if one waits, and otherwise adds one. */
const recordGame = defineCommand(
  z.object({
    round: roundNumber.optional(),
    sides: z.tuple([sideSchema, sideSchema]),
    scores: z.tuple([figureSchema, figureSchema]),
    date: z.iso.date().optional(),
    scenario: scenarioIdSchema.optional(),
  }),
  (workspace, input) => {
    const { draft, before, today } = workspace
    const { round: number = Math.max(before.rounds.length, 1), date = today, scenario } = input
    const known = scenario ? findScenario(before, scenario) : ok(undefined)
    const found = known.ok ? findOrOpenRound(workspace, number, date) : known
    if (!found.ok) return found
    const ids = allOf(input.sides.map((side) => allOf(side.map((it) => idOf(draft, it)))))
    if (!ids.ok) return ids
    const sides = bySide((side) => present(ids.value[side]))
    const hadTheBye = found.value.round.byes.filter((id) => sides.flat().includes(id))

    // Guests who were just added must be known to the seating.
    const withGuests = {
      ...before,
      players: snapshot(draft.players),
      armies: snapshot(draft.armies),
    }
    const seating = new RoundSeating({ ...workspace, before: withGuests }, number)
    const waiting = waitingTable(found.value.round, sides)
    const seated = waiting ? ok(waiting) : seating.addPlayed(sides, scenario)
    if (!seated.ok) return seated
    const battle = battleIn(draft, seated.value.id)
    const isTurned = !isSameSide(battle.sides[0], sides[0])
    const result = {
      kind: 'scores' as const,
      scores: bySide((side) => input.scores[isTurned ? opposite(side) : side]),
    }
    if (waiting && scenario && scenario !== battle.scenario) {
      if (battle.desk) return refuse('battle.atTheDesk', { place: placeOf(battle, number) })
      applyChoice(draftRoundOf(workspace, number), battle, { way: 'pick', scenario })
    }
    battle.date = date
    setResult(workspace, battle, result)

    const facts = {
      round: number,
      table: battle.table,
      result: describeResult(withGuests, battle, result),
    }
    const byes = hadTheBye.map((id) =>
      say('change.byeReplaced', { name: playerOf(before, id).name }),
    )
    const after = snapshot(draft)
    const stray = isOutsidePeriod(planOf(after, number), date)
      ? [say('record.outsidePeriod', { date, round: number })]
      : []
    return ok(
      inSequence(say('change.resultEntered', facts), [
        ...byes,
        ...stray,
        ...describeSkips(after, battle).map((note) => say('app.aside', { note })),
      ]),
    )
  },
)

/** Where players arrange their own games, the first game of a round opens it. */
function findOrOpenRound(
  workspace: Workspace,
  number: number,
  date: string,
): Result<NumberedRound> {
  const { before, draft } = workspace
  if (number === before.rounds.length + 1 && settingsAt(before, number).pairing === 'free') {
    const opened = openRound(workspace, [], planOf(before, number).date ?? date)
    if (!opened.ok) return opened
  }
  return findRound(draft, number)
}

function idOf(draft: Campaign, player: z.output<typeof playerOrGuest>): Result<string> {
  const found =
    typeof player === 'string' ? findPlayer(draft, player) : findOrInvite(draft, player.guest)
  return found.ok ? ok(found.value.id) : found
}

function waitingTable({ battles }: Round, sides: Pair<string[]>): Battle | undefined {
  const isBetween = ({ sides: [first, second] }: Battle): boolean =>
    SIDES.some(
      (side) => isSameSide(first, sides[side]) && isSameSide(second, sides[opposite(side)]),
    )
  return battles.find((battle) => !isSettled(battle) && isBetween(battle))
}

const setGameDate = defineCommand(
  z.object({ battleId: idSchema, date: z.iso.date().nullable() }),
  ({ draft }, { battleId, date }) => {
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    assignOrClear(battle, { date })
    return ok(say('change.gameDated', { place: placeOf(battle, number) }))
  },
)

/** Removes a game with its result and all that was entered for it, as when it was recorded twice. */
const deleteGame = defineCommand(z.object({ battleId: idSchema }), (workspace, { battleId }) => {
  const found = findBattle(workspace.draft, battleId)
  if (!found.ok) return found
  const { battle, number } = found.value
  new RoundSeating(workspace, number).dissolve(battle)
  return ok(say('change.battleRemoved', { place: placeOf(battle, number) }))
})

export const gameCommands = { recordGame, setGameDate, deleteGame }
