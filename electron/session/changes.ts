/** What a request makes of a ledger, alone or together with others that waited for the same write. */
import { perform, type Command } from '../../shared/campaign/commands/perform'
import {
  entryOfRequest,
  type Author,
  type Changed,
  type Ledger,
} from '../../shared/campaign/file/history'
import type { Campaign } from '../../shared/campaign/model/schema'
import { ok, present, type Result } from '../../shared/core/result'
import { localNow } from '../clock'

/** Picks the command once the file is locked and current, so that names resolve rightly. */
export type Decide = (campaign: Campaign) => Result<Command>

export interface Request {
  decide: Decide
  author: Author
}

export function carryOutRequest(found: Ledger, { decide, author }: Request): Result<Changed> {
  const repeated = entryOfRequest(found.history, author)
  if (repeated) return ok({ ...found, patches: [], summary: repeated.summary })
  const command = decide(found.campaign)
  return command.ok ? perform(found, command.value, localNow(), author) : command
}

/** Each request sees what those before it did, and stays a change of its own in the history. */
export function carryOutInTurn(
  found: Ledger,
  requests: Request[],
): { each: Result<Changed>[]; last: Result<Changed> } {
  let last: Changed | undefined
  const each = requests.map((request) => {
    const changed = carryOutRequest(last ?? found, request)
    if (changed.ok) last = changed.value
    return changed
  })
  return { each, last: last ? ok(last) : present(each[0]) }
}
