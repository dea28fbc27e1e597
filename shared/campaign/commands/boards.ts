import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say, type Message } from '../../core/message'
import { nameKey, typedName } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import { applyChange, boardChangeSchema, piecesSchema, tableSizeSchema } from '../../table/board'
import type { Board, BoardChange } from '../../table/board'
import { nameOfPiece } from '../../table/pieces'
import { scenarioIdSchema, soundScenarioSchema } from '../model/custom-scenarios'
import { idSchema } from '../model/ids'
import { findAnyBattle } from '../model/lookup'
import { campaignSchema } from '../model/schema'
import { boardOf, refereeOf } from '../rounds/boards'
import { battleIn, defineCommand, newId, removeFirst, snapshot, type Workspace } from './define'
import { findCustomScenario } from './scenarios'

/** The draft of a battle's board, or of the free board if no battle is given. */
export function draftBoard(
  { draft, before }: Workspace,
  battleId: string | undefined,
): Result<{ board: Board; place: Message }> {
  if (!battleId) return ok({ board: draft.freeBoard, place: say('board.free') })
  const found = findAnyBattle(before, battleId)
  if (!found.ok) return found
  const battle = battleIn(draft, battleId)
  // The terrain that a scenario draws may be the desk's own copy of it, which must stay as it is.
  battle.board ??= structuredClone(boardOf(found.value.battle, refereeOf(before, found.value)))
  return ok({ board: battle.board, place: found.value.place })
}

function describeBoardChange(board: Board, change: BoardChange): Result<Message> {
  if (change.kind === 'layOut') return ok(say('board.did.layOut', { count: change.pieces.length }))
  if (change.kind === 'putSquad' || change.kind === 'removeSquad') {
    return ok(say(`board.did.${change.kind}.${change.party}`))
  }
  const id = change.kind === 'putPiece' ? change.piece.id : change.id
  const known = board.pieces.find((piece) => piece.id === id)
  const named = change.kind === 'putPiece' ? change.piece : known
  if (!named) return refuse('board.fault.gone')
  if (!known && board.pieces.length >= LIMITS.pieces) {
    return refuse('board.fault.tooManyPieces', { limit: LIMITS.pieces })
  }
  const piece = nameOfPiece(board.pieces, named)
  return ok(say(`board.did.${known ? change.kind : 'addPiece'}`, { piece }))
}

const changeBoard = defineCommand(
  z.object({ battleId: idSchema.optional(), change: boardChangeSchema }),
  (workspace, { battleId, change }) => {
    const found = draftBoard(workspace, battleId)
    if (!found.ok) return found
    const { board, place } = found.value
    const what = describeBoardChange(board, change)
    if (!what.ok) return what
    applyChange(board, change)
    return ok(say('change.stepTaken', { place, what: what.value }))
  },
)

const changeScenarioBoard = defineCommand(
  z.object({ scenarioId: scenarioIdSchema, change: boardChangeSchema }),
  ({ draft }, { scenarioId, change }) => {
    const script = findCustomScenario(draft, scenarioId)
    if (!script.ok) return script
    const board = { pieces: snapshot(script.value.pieces).slice() }
    const what = describeBoardChange(board, change)
    if (!what.ok) return what
    applyChange(board, change)
    script.value.pieces = board.pieces
    const sound = validate(soundScenarioSchema, snapshot(script.value))
    return sound.ok
      ? ok(say('change.stepTaken', { place: sound.value.name, what: what.value }))
      : sound
  },
)

/** Sets the free board's size, and also its terrain if given, as from a saved layout. */
const setFreeTable = defineCommand(
  tableSizeSchema.extend({ pieces: piecesSchema.optional() }),
  ({ draft }, table) => {
    Object.assign(draft.freeBoard, table)
    return ok(say('change.freeTableSet'))
  },
)

/** Saves a layout, replacing any of the same name. */
const saveLayout = defineCommand(
  tableSizeSchema.extend({ name: typedName, pieces: piecesSchema }),
  ({ draft }, layout) => {
    const namesake = draft.layouts.find(({ name }) => nameKey(name) === nameKey(layout.name))
    if (namesake) Object.assign(namesake, layout)
    else if (draft.layouts.length < LIMITS.layouts) {
      draft.layouts.push({ id: newId(draft, 'layout'), ...layout })
    } else return refuse('board.fault.tooManyLayouts', { limit: LIMITS.layouts })
    return ok(say('change.layoutSaved', { name: layout.name }))
  },
)

const removeLayout = defineCommand(z.object({ id: idSchema }), ({ draft }, { id }) => {
  const removed = removeFirst(draft.layouts, (layout) => layout.id === id)
  if (!removed) return refuse('board.fault.gone')
  return ok(say('change.layoutRemoved', { name: removed.name }))
})

const measureIn = defineCommand(
  campaignSchema.pick({ lengthUnit: true }),
  ({ draft }, { lengthUnit }) => {
    draft.lengthUnit = lengthUnit
    return ok(say('change.lengthUnitChosen', { unit: say(`board.unit.${lengthUnit}`) }))
  },
)

export const boardCommands = {
  changeBoard,
  changeScenarioBoard,
  setFreeTable,
  saveLayout,
  removeLayout,
  measureIn,
}
