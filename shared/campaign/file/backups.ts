/** When a backup is due, and which are kept. */
import { groupBy } from '../../core/lists'
import { isSettled } from '../lookup'
import type { Campaign } from '../schema'

/** How many are kept of each kind, the newest. */
const KEPT = { round: 30, day: 14, restore: 5, damaged: 5, migration: Infinity }
export type BackupReason = keyof typeof KEPT

export interface BackupName {
  file: string
  /** The local time, as `2026-03-14T20:30:00`. */
  at: string
  reason: BackupReason
}

export interface Backup extends BackupName {
  /** Absent if it cannot be read. */
  contents?: { name: string; players: number; rounds: number; results: number; revision: number }
}

const NAME =
  /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-\d+-(round|day|restore|damaged|migration)\.bivouac\.json$/

/** Names sort by time, then by the revision. */
export function backupFileName(now: string, revision: number, reason: BackupReason): string {
  return `${now.replaceAll(':', '-')}-${String(revision).padStart(6, '0')}-${reason}.bivouac.json`
}

/** Newest first. A file of any other name is not ours, and is left alone. */
export function backupsAmong(files: string[]): BackupName[] {
  return files
    .toSorted()
    .toReversed()
    .flatMap((file) => {
      const [, day, hours, minutes, seconds, reason] = NAME.exec(file) ?? []
      return day
        ? {
            file,
            at: `${day}T${[hours, minutes, seconds].join(':')}`,
            reason: reason as BackupReason,
          }
        : []
    })
}

export function outdated(backups: BackupName[]): BackupName[] {
  return [...groupBy(backups, ({ reason }) => reason)].flatMap(([reason, kind]) =>
    kind.slice(KEPT[reason]),
  )
}

/** A round is paired, or gets its last result. */
export function marksARound(before: Campaign, after: Campaign): boolean {
  const complete = ({ rounds }: Campaign): number =>
    rounds.filter(({ battles }) => battles.length > 0 && battles.every(isSettled)).length
  return after.rounds.length > before.rounds.length || complete(after) > complete(before)
}
