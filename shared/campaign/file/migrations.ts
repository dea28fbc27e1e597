import { isRecord, isSameJson, withoutUndefined } from '../../core/json'
import { READY_MADE_TABLES } from '../model/default-tables'
import { EXPERIENCE, POINTS } from '../model/tracks'
import {
  rewriteEveryState,
  type Rewrite,
  type StoredFields,
  type StoredLedger,
} from './rewrite-history'

/**
 * Each takes one state of a campaign to the next version, and the first starts from version 1.
 * They read a shape that today's types no longer describe, and that has not been checked.
 */
export const MIGRATIONS: Rewrite[] = [fromFormat1]

function fromFormat1(fields: StoredFields): StoredFields {
  const steps = [
    keepOnlyTheShownPicture,
    countersToTracks,
    dateRetirements,
    noteSmallScores,
    gatherTables,
  ]
  return { ...steps.reduce((soFar, step) => step(soFar), fields), calendar: [], actions: [] }
}

/** Rewrites the records of a list. Anything else is left for the check to refuse. */
function mapRecords(
  list: unknown,
  rewrite: (item: StoredFields, at: number) => StoredFields,
): unknown {
  if (!Array.isArray(list)) return list
  return list.map((item: unknown, at) => (isRecord(item) ? rewrite(item, at) : item))
}

/** Counters are tracks of the army, and points, counters and experience are adjusted in one way. */
function countersToTracks({ counters, ...fields }: StoredFields): StoredFields {
  const adjustments = mapRecords(fields.adjustments, (adjustment) => {
    if (!isRecord(adjustment.change)) return adjustment
    const { kind, playerId, armyId, unitId, counterId = POINTS, amount } = adjustment.change
    if (kind === 'experience') {
      return {
        ...adjustment,
        change: { kind: 'track', trackId: EXPERIENCE, subjectId: unitId, armyId, amount },
      }
    }
    if (kind !== 'points' && kind !== 'counter') return adjustment
    const change = { kind: 'track', trackId: counterId, subjectId: playerId ?? armyId, amount }
    return { ...adjustment, change }
  })
  const tracks = mapRecords(counters, ({ id, name, retired }) =>
    withoutUndefined({ id, name, of: 'army', retired }),
  )
  return { ...fields, adjustments, tracks }
}

/** Format 1 retired a territory by granting it to nobody, which tells when it left the map. */
function dateRetirements(fields: StoredFields): StoredFields {
  const territories = mapRecords(fields.territories, (territory) => {
    const last = territory.retired === true ? lastFactAbout(fields, territory.id) : undefined
    // One that was given or fought for afterwards went on paying, and must still.
    return last?.ownerId === null ? { ...territory, lastRound: last.round } : territory
  })
  return { ...fields, territories }
}

/** The latest stake or grant of a territory. A round's grants come after its battles. */
function lastFactAbout(
  { rounds, adjustments }: StoredFields,
  id: unknown,
): StoredFields | undefined {
  const records = (list: unknown): StoredFields[] =>
    Array.isArray(list) ? list.filter(isRecord) : []
  const facts: StoredFields[] = [
    ...records(rounds).flatMap(({ battles }, at) =>
      records(battles).map((it) => ({ ...it, round: at + 1 })),
    ),
    ...records(adjustments).map(({ round, change }) => ({
      ...(isRecord(change) && change),
      round,
    })),
  ]
  return facts
    .filter(({ territoryId }) => territoryId === id)
    .sort((a, b) => Number(a.round) - Number(b.round))
    .at(-1)
}

/** Format 1 had three tables, each a setting. One that was never edited is now a ready-made one. */
function gatherTables(fields: StoredFields): StoredFields {
  const settings = mapRecords(fields.settings, (change, at) => {
    if (!isRecord(change.values)) return change
    const { honours, scars, injuries, ...values } = change.values
    const tables = Object.entries({ honours, scars, injuries })
      .flatMap(([id, table]): [string, unknown][] =>
        isRecord(table) ? [[id, asClubTable(id, table)]] : [],
      )
      .filter(([id, table]) => at > 0 || !isSameJson(table, READY_MADE_TABLES[id]))
    return {
      ...change,
      values: { ...values, ...(tables.length > 0 && { tables: Object.fromEntries(tables) }) },
    }
  })
  return { ...fields, settings }
}

function asClubTable(id: string, { dice, rows }: StoredFields): unknown {
  const marks = (Array.isArray(rows) ? rows.filter(isRecord) : [])
    .map(({ from, name, text, effect, by }) => ({ from, name, text, mark: true, effect, by }))
    .sort((a, b) => Number(a.from) - Number(b.from))
  return { name: READY_MADE_TABLES[id]?.name, of: 'unit', dice: `${String(dice)}D6`, rows: marks }
}

/** In format 1, our four scenarios scored in small points. This says what one is worth, if asked. */
function noteSmallScores(fields: StoredFields): StoredFields {
  const scoreWorth = { rearguard: 100, ambush: 100, crossing: 100, 'last-stand': 100 }
  const settings = mapRecords(fields.settings, (change, at) =>
    at === 0 && isRecord(change.values)
      ? { ...change, values: { ...change.values, scoreWorth } }
      : change,
  )
  return { ...fields, settings }
}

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
