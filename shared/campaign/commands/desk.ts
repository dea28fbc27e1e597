import { z } from 'zod'
import { RefereedBattle, scenarioRulesOf } from '../../battle/battle'
import type { LogEntry } from '../../battle/desk'
import { LIMITS } from '../../core/limits'
import { unique } from '../../core/lists'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { bySide, SIDES } from '../../core/pair'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import { plus, type Point } from '../../table/geometry'
import { outlineSchema } from '../../table/outline'
import { reshaped } from '../../table/pieces'
import { musterFor } from '../armies/muster'
import { scenarioIdSchema } from '../model/custom-scenarios'
import { idSchema } from '../model/ids'
import {
  armyOf,
  budgetAt,
  findAnyBattle,
  findPlayer,
  seatsOf,
  type PlacedBattle,
} from '../model/lookup'
import { hasBegun, isSettled, roundInForce } from '../model/state-of-play'
import type { Battle } from '../model/schema'
import { usualConditions } from '../model/settings'
import { forgetBudgetRoll } from '../rounds/pairing/budgets'
import { findScenario } from '../scenarios/scenarios'
import { draftBoard } from './boards'
import {
  assignOrClear,
  battleIn,
  defineCommand,
  newId,
  removeFirst,
  snapshot,
  type Workspace,
} from './define'
import { followTheDesk, hasOnlyDeskLosses } from './desk-losses'
import { setResult } from './games'
import { seatFor } from './round-seating'

const battleId = idSchema
const names = z.array(typedName).max(LIMITS.unitsPerRoster)

const openDesk = defineCommand(
  z.object({ battleId, standIns: z.tuple([names, names]).optional() }),
  ({ draft, before }, { battleId, standIns }) => {
    const found = findAnyBattle(before, battleId)
    if (!found.ok) return found
    const { battle, number, place } = found.value
    if (battle.desk) return refuse('step.outOfTurn')
    const desk = musterFor(before, battle, number, standIns)
    const empty = desk.forces.find(({ units }) => units.length === 0)
    if (empty) return refuse('desk.noUnits', { names: empty.names })
    battleIn(draft, battleId).desk = desk
    return ok(say('change.deskOpened', { place }))
  },
)

/** Takes a step, rolling if no dice are given. The closing step fills in the result and losses. */
const takeStep = defineCommand(
  z.object({
    battleId,
    /** How many steps the sender saw, so that a double click takes only one step. */
    after: z.int(),
    step: z.string(),
    input: z.record(z.string(), z.unknown()),
    dice: z.array(z.number()).optional(),
  }),
  (workspace, { battleId, after, step, input, dice }) => {
    const { draft, before } = workspace
    const found = findAnyBattle(before, battleId)
    if (!found.ok) return found
    const { battle, place } = found.value
    if (battle.desk?.log.length !== after) return refuse('step.outOfTurn')
    const refereed = new RefereedBattle(battle.scenario, battle.desk)
    if (refereed.misfit) return { ok: false, refusal: refereed.misfit }
    const entry = refereed.take(step, input, dice)
    if (!entry.ok) return entry
    const moved = movePiece(workspace, battleId, entry.value, 1)
    if (!moved.ok) return moved

    const changed = battleIn(draft, battleId)
    changed.desk?.log.push(entry.value)
    followTheDesk(changed, battle)
    fillInResult(workspace, changed, refereed)
    return ok(say('change.stepTaken', { place, what: present(refereed.account.at(-1)?.told[0]) }))
  },
)

/** Follows a step that moves a piece, forward or back, unless the piece is gone or cannot go there. */
function movePiece(
  workspace: Workspace,
  battleId: string,
  entry: LogEntry,
  way: 1 | -1,
): Result<unknown> {
  const { scenario, desk } = battleIn(workspace.draft, battleId)
  const move = scenarioRulesOf(scenario, present(desk)).pieceMovedBy?.(entry.step, entry.input)
  if (!move) return ok(undefined)
  const found = draftBoard(workspace, battleId)
  const piece = found.ok && found.value.board.pieces.find(({ id }) => id === move.pieceId)
  if (!piece) return refuse('board.fault.gone')
  const by: Point = [way * move.by[0], way * move.by[1]]
  const { outline } = reshaped(snapshot(piece), (corner) => plus(corner, by))
  // A corner may pass the limit, and rounding may flatten a very thin piece.
  const sound = validate(outlineSchema, outline)
  if (sound.ok) piece.outline = outline
  return sound
}

function fillInResult(workspace: Workspace, battle: Battle, refereed: RefereedBattle): void {
  const { signedScores: scores, tally } = refereed
  if (!scores) return
  const { routed } = tally
  setResult(workspace, battle, { kind: 'scores', scores, ...(routed.length > 0 && { routed }) })
}

/** Keeps the first `keep` steps. With null, the battle goes back to before the desk was opened. */
const takeBack = defineCommand(
  z.object({ battleId, keep: z.int().min(0).nullable() }),
  (workspace, { battleId, keep }) => {
    const found = findAnyBattle(workspace.before, battleId)
    if (!found.ok) return found
    const { battle: former, place } = found.value
    const battle = battleIn(workspace.draft, battleId)
    if (!battle.desk) return refuse('step.outOfTurn')
    const removed = battle.desk.log.splice(keep ?? 0)
    // A piece that cannot go back stays where it is, so that a step can always be taken back.
    for (const entry of removed) movePiece(workspace, battleId, entry, -1)
    if (removed.some(({ step }) => step === 'battle.close')) delete battle.result
    // Scores that were reported from the desk no longer follow from it.
    if (removed.length > 0) delete battle.claims
    if (!isSettled(battle) && hasOnlyDeskLosses(former)) delete battle.fates
    if (keep === null) closeDesk(workspace, found.value)
    if (keep === null && !isSettled(battle)) forgetBudgetRoll(battle)
    followTheDesk(battle, former)
    return ok(
      keep === null
        ? say('change.deskCleared', { place })
        : say('change.stepsTakenBack', { place, count: removed.length }),
    )
  },
)

/** A battle of tonight that is still to be played takes up any list that came while it was at the desk. */
function closeDesk({ draft, before }: Workspace, { battle, number }: PlacedBattle): void {
  const drafted = battleIn(draft, battle.id)
  delete drafted.desk
  if (isSettled(battle) || hasBegun(drafted) || number < before.rounds.length) return
  for (const seat of seatsOf(drafted).filter(({ listPicked }) => !listPicked)) {
    assignOrClear(seat, { rosterId: armyOf(before, seat).rosters.at(-1)?.id ?? null })
  }
}

/** Keeps the budgets that the desk has just rolled, and goes back to the muster to spend them. */
const musterAgain = defineCommand(z.object({ battleId }), (workspace, { battleId }) => {
  const found = findAnyBattle(workspace.before, battleId)
  if (!found.ok) return found
  const { battle: former, place } = found.value
  const refereed = former.desk && new RefereedBattle(former.scenario, former.desk)
  if (!refereed?.awaitsLargerArmy) return refuse('step.outOfTurn')
  const battle = battleIn(workspace.draft, battleId)
  for (const index of SIDES) {
    const [side, was, now] = [
      battle.sides[index],
      refereed.desk.forces[index].budget,
      refereed.field.forces[index].budget,
    ]
    if (now === was) continue
    side.extras = { ...side.extras, roll: Math.round((100 * (now - was)) / was) }
    side.budget = Math.min(now, LIMITS.score)
  }
  battle.budgetsRolled = true
  closeDesk(workspace, found.value)
  return ok(say('change.musteredAgain', { place }))
})

/** Adds a quick battle. The first player attacks, unless the scenario rolls for roles. */
const addQuickBattle = defineCommand(
  z.object({ playerIds: z.tuple([idSchema, idSchema]), scenario: scenarioIdSchema }),
  ({ draft, before }, { playerIds, scenario }) => {
    const players = allOf(SIDES.map((side) => findPlayer(before, playerIds[side])))
    const known = findScenario(before, scenario)
    if (!players.ok) return players
    if (!known.ok) return known
    const pair = bySide((side) => present(players.value[side]))
    if (pair[0] === pair[1]) return refuse('battle.onBothSides', { name: pair[0].name })
    const budget = budgetAt(before, roundInForce(before))
    draft.quickBattles.push({
      id: newId(draft, 'battle'),
      table: (before.quickBattles.at(-1)?.table ?? 0) + 1,
      sides: bySide((side) => ({ seats: [seatFor(before, pair[side])], budget })),
      scenario,
      conditions: unique([
        ...usualConditions(before, Math.max(before.rounds.length, 1)),
        ...known.value.conditions,
      ]),
      attacker: 0,
      reason: say('pairing.byHand'),
    })
    return ok(say('change.quickBattleAdded', { names: pair.map(({ name }) => name) }))
  },
)

const removeQuickBattle = defineCommand(z.object({ battleId }), ({ draft }, { battleId }) => {
  const removed = removeFirst(draft.quickBattles, ({ id }) => id === battleId)
  return removed
    ? ok(say('change.quickBattleRemoved', { number: removed.table }))
    : refuse('battle.gone')
})

export const deskCommands = {
  openDesk,
  takeStep,
  takeBack,
  musterAgain,
  addQuickBattle,
  removeQuickBattle,
}
