/** What a request makes of a ledger. */
import { perform, type Command } from '../../shared/campaign/commands/perform'
import {
  entryOfRequest,
  type Author,
  type Changed,
  type Ledger,
} from '../../shared/campaign/file/history'
import type { Campaign } from '../../shared/campaign/model/schema'
import { ok, type Result } from '../../shared/core/result'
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
