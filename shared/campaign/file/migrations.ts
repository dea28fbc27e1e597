import { isRecord } from '../../core/json'
import { rewriteEveryState, type Rewrite, type StoredFields } from './rewrite-history'
import type { StoredLedger } from './rewrite-history'

/**
 * Each takes one state of a campaign to the next version, and the first starts from version 1.
 * They read a shape that today's types no longer describe, and that has not been checked.
 */
export const MIGRATIONS: Rewrite[] = [keepOnlyTheShownPicture]

/** Format 1 kept old pictures beside the map. Now they are in the history, and leave with it. */
function keepOnlyTheShownPicture(fields: StoredFields): StoredFields {
  const { map, pictures } = fields
  if (!isRecord(pictures)) return fields
  const shown = Object.entries(pictures).filter(([id]) => isRecord(map) && id === map.pictureId)
  return { ...fields, pictures: Object.fromEntries(shown) }
}

/** Migrates a ledger. Returns it unchanged if its version is the latest, or is unknown. */
export function migrated(stored: StoredLedger, migrations = MIGRATIONS): StoredLedger {
  const due = migrations.filter((_, at) => isVersionUpTo(stored.fields.version, at + 1))
  if (due.length === 0) return stored
  return rewriteEveryState(stored, (fields) => ({
    ...due.reduce((soFar, migrate) => migrate(soFar), fields),
    version: migrations.length + 1,
  }))
}

function isVersionUpTo(version: unknown, last: number): boolean {
  return typeof version === 'number' && Number.isInteger(version) && version >= 1 && version <= last
}
