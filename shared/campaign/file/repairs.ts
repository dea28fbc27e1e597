/** Mends the faults that a release is known to have written, so that those campaigns open. */
import { produce } from 'immer'
import { LIMITS } from '../../core/limits'
import { say, type Message } from '../../core/message'
import { validate } from '../../core/validate'
import { outlineSchema } from '../../table/outline'
import { placedBattles } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { isPictureElsewhere } from './backups'
import type { Ledger } from './history'
import { rewriteEveryState, type StoredFields, type StoredLedger } from './rewrite-history'

/** Changes the draft only where it finds its own fault, and says what it did. */
type Repair = (draft: Campaign) => Message[]

const REPAIRS: Repair[] = [
  dropRollsOfRemovedArmies,
  dropGeneralsPastTheLimit,
  zeroNegativePrices,
  dropImpossiblePieces,
  dropMissingPicture,
]

/** Undefined if the campaign has none of the known faults. Undo still leads to what was dropped. */
export function repaired(stored: StoredLedger): (StoredLedger & { told: Message[] }) | undefined {
  const { told } = repairState(stored.fields)
  if (told.length === 0) return undefined
  return { ...rewriteEveryState(stored, (fields) => repairState(fields).fields), told }
}

/** The fault may also lie in a past state alone, to which Undo could then not lead. */
export function withPastRepaired({ campaign, history }: Ledger): Ledger {
  const mended = rewriteEveryState({ fields: campaign, history }, (it) => repairState(it).fields)
  return { campaign, history: mended.history }
}

function repairState(fields: StoredFields): { fields: StoredFields; told: Message[] } {
  const told: Message[] = []
  try {
    const mended = produce(fields, (draft) => {
      told.push(...REPAIRS.flatMap((repair) => repair(draft as Campaign)))
    })
    return { fields: mended, told }
  } catch {
    // The fields are not even shaped like a campaign, and the check will say where.
    return { fields, told: [] }
  }
}

function dropRollsOfRemovedArmies(draft: Campaign): Message[] {
  const kept = draft.rolls.filter(({ armyId }) => armyId in draft.armies)
  const count = draft.rolls.length - kept.length
  if (count === 0) return []
  draft.rolls = kept
  return [say('repair.rolls', { count })]
}

/** A general whom the organizer appointed costs nothing, and is still in the version before. */
function dropGeneralsPastTheLimit({ armies }: Campaign): Message[] {
  const names = new Set<string>()
  for (const { units } of Object.values(armies).flatMap(({ rosters }) => rosters)) {
    while (units.length > LIMITS.unitsPerRoster && units.at(-1)?.appointed) {
      names.add(units.pop()?.name ?? '')
    }
  }
  const facts = { names: [...names], count: names.size, limit: LIMITS.unitsPerRoster }
  return names.size > 0 ? [say('repair.generals', facts)] : []
}

function zeroNegativePrices({ adjustments }: Campaign): Message[] {
  const purchases = adjustments.flatMap(({ change }) =>
    change.kind === 'strength' && (change.cost ?? 0) < 0 ? change : [],
  )
  for (const purchase of purchases) purchase.cost = 0
  return purchases.length > 0 ? [say('repair.prices', { count: purchases.length })] : []
}

/** A piece that was moved at the desk could be flattened by rounding, or pushed past the limit. */
function dropImpossiblePieces(draft: Campaign): Message[] {
  let count = 0
  for (const { board, desk } of placedBattles(draft).map(({ battle }) => battle)) {
    if (!board || !desk) continue
    const kept = board.pieces.filter(({ outline }) => validate(outlineSchema, outline).ok)
    if (kept.length === board.pieces.length) continue
    count += board.pieces.length - kept.length
    board.pieces = kept
  }
  return count > 0 ? [say('repair.pieces', { count })] : []
}

/** A backup that was taken out of its folder has left its picture behind. */
function dropMissingPicture(draft: Campaign): Message[] {
  if (!Object.values(draft.pictures).some(isPictureElsewhere)) return []
  draft.pictures = {}
  delete draft.map
  return [say('repair.picture')]
}
