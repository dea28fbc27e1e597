/** The one way in which a campaign changes, for the window and the command line alike. */
import { createDraft, finishDraft, type Patch } from 'immer'
import type { z } from 'zod'
import { ok, refuse, type Result } from '../../core/result'
import { historyAfter, undoOrRedo, type Author, type Changed, type Ledger } from '../file/history'
import { withPastRepaired } from '../file/repairs'
import { adjustmentCommands } from './adjustments'
import { aftermathCommands } from './aftermath'
import { armyCommands } from './armies'
import { attendanceCommands } from './attendance'
import { battleCommands } from './battles'
import { boardCommands } from './boards'
import { claimCommands } from './claims'
import { eveningCommands } from './evening'
import { clubRuleCommands } from './club-rules'
import { deskCommands } from './desk'
import { forceCommands } from './forces'
import { gameCommands } from './games'
import { groundCommands } from './ground'
import { mapCommands } from './map'
import { orderCommands } from './order-of-battle'
import { playerCommands } from './players'
import { reportedCommands } from './reported'
import { rollCommands } from './rolls'
import { rosterCommands } from './rosters'
import { roundCommands } from './rounds'
import { ruleSetCommands } from './rule-set-edits'
import { scenarioCommands } from './scenarios'
import { seatingCommands } from './seating'
import { settingsCommands } from './settings'
import { tableCommands } from './tables'
import { territoryCommands } from './territories'
import { trackCommands } from './tracks'
import { turnCommands } from './turns'
import { unitCommands } from './units'

const COMMANDS = {
  ...playerCommands,
  ...rosterCommands,
  ...roundCommands,
  ...attendanceCommands,
  ...gameCommands,
  ...reportedCommands,
  ...battleCommands,
  ...claimCommands,
  ...eveningCommands,
  ...adjustmentCommands,
  ...aftermathCommands,
  ...rollCommands,
  ...tableCommands,
  ...armyCommands,
  ...seatingCommands,
  ...territoryCommands,
  ...scenarioCommands,
  ...mapCommands,
  ...groundCommands,
  ...forceCommands,
  ...turnCommands,
  ...deskCommands,
  ...boardCommands,
  ...settingsCommands,
  ...trackCommands,
  ...clubRuleCommands,
  ...unitCommands,
  ...orderCommands,
  ...ruleSetCommands,
}
type Commands = typeof COMMANDS

export const COMMAND_TYPES = Object.keys(COMMANDS)

export type Command =
  | { [Type in keyof Commands]: { type: Type } & z.input<Commands[Type]['schema']> }[keyof Commands]
  | { type: 'undo'; stampId?: string }
  | { type: 'redo' }

/**
 * Checks a command and applies it. One that changes nothing gives the same
 * campaign and history back. `now` is the local time, as `2026-03-14T20:30:00`.
 */
export function perform(
  ledger: Ledger,
  command: Command,
  now: string,
  author: Author = {},
): Result<Changed> {
  const { type, ...input } = command
  if (type === 'undo' || type === 'redo') {
    const wanted = { ...input, playerId: author.playerId }
    const stepped = undoOrRedo(ledger, type, wanted)
    const isBlocked = !stepped.ok && stepped.refusal.key === 'history.noLongerFits'
    return isBlocked ? undoOrRedo(withPastRepaired(ledger), type, wanted) : stepped
  }
  if (!Object.hasOwn(COMMANDS, type)) return refuse('input.invalid')

  const draft = createDraft(ledger.campaign)
  const done = COMMANDS[type].run(
    { draft, before: ledger.campaign, today: now.slice(0, 10) },
    input,
  )
  if (!done.ok) return done

  let patches: Patch[] = []
  let inverse: Patch[] = []
  const campaign = finishDraft(draft, (forward, backward) => {
    patches = forward
    inverse = backward
  })
  const summary = done.value
  if (patches.length === 0) return ok({ ...ledger, patches, summary })
  const history = historyAfter(
    ledger,
    campaign,
    { summary, at: now, ...author, patches: inverse },
    patches,
  )
  return ok({ campaign, history, patches, summary })
}
