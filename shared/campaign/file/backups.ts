/** When a backup is due, how it is named, and which are kept. */
import { groupBy } from '../../core/lists'
import { allBattles } from '../model/lookup'
import { isOver, isSettled } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { undoOrRedo, type Ledger } from './history'

/** How many backups of each kind are kept. */
const KEPT = {
  round: 30,
  day: 14,
  restore: 5,
  merge: 10,
  damaged: 5,
  /** What the window held when another program replaced the file. */
  held: 10,
  /** The file that was put in its place. */
  other: 10,
  /** What a restore or a choice between copies put in the file. */
  chosen: 5,
  migration: Infinity,
  repair: Infinity,
}
export type BackupReason = keyof typeof KEPT

export interface BackupName {
  file: string
  /** The local time, as `2026-03-14T20:30:00`. */
  at: string
  revision: number
  reason: BackupReason
}

/** Enough of a campaign to tell one copy from another. */
export interface Contents {
  name: string
  /** It tells one campaign from another of the same name. */
  seed: number
  players: number
  rounds: number
  results: number
  revision: number
  /** The round that its last change paired or finished, if any. */
  milestone?: Milestone
}

interface Milestone {
  round: number
  state: 'paired' | 'finished'
}

export interface Backup extends BackupName {
  /** Absent if the backup cannot be read. */
  contents?: Contents
}

const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{1,15})-([a-z]+)\.bivouac\.json$/

export function backupFileName(now: string, revision: number, reason: BackupReason): string {
  return `${now.replaceAll(':', '-')}-${String(revision).padStart(6, '0')}-${reason}.bivouac.json`
}

/**
 * The latest first, by revision, since a clock may have been wrong.
 * A file of any other name is not ours, and is left alone.
 */
export function backupsAmong(files: string[]): BackupName[] {
  return files
    .flatMap((file) => {
      const [, day, hours, minutes, seconds, revision, reason = ''] = NAME.exec(file) ?? []
      if (!day || !Object.hasOwn(KEPT, reason)) return []
      const at = `${day}T${[hours, minutes, seconds].join(':')}`
      return { file, at, revision: Number(revision), reason: reason as BackupReason }
    })
    .sort((a, b) => b.revision - a.revision || b.file.localeCompare(a.file))
}

/** The backups beyond the number kept of their kind. The one just made is never among them. */
export function outdated(backups: BackupName[], justMade: string): BackupName[] {
  const ranked = backups.toSorted(
    (a, b) => Number(b.file === justMade) - Number(a.file === justMade),
  )
  return [...groupBy(ranked, ({ reason }) => reason)].flatMap(([reason, kind]) =>
    kind.slice(KEPT[reason]),
  )
}

/** The round that a change paired or gave its last result, if any. */
export function milestoneBetween(before: Campaign, after: Campaign): Milestone | undefined {
  if (after.rounds.length > before.rounds.length) {
    return { round: after.rounds.length, state: 'paired' }
  }
  const wasFinished = before.rounds.map(isOver)
  const at = after.rounds.findLastIndex((round, index) => isOver(round) && !wasFinished[index])
  return at < 0 ? undefined : { round: at + 1, state: 'finished' }
}

export function contentsOf(ledger: Ledger): Contents {
  const { campaign, history } = ledger
  return {
    name: campaign.name,
    seed: campaign.seed,
    players: campaign.players.length,
    rounds: campaign.rounds.length,
    results: allBattles(campaign).filter(({ battle }) => isSettled(battle)).length,
    revision: history.revision,
    milestone: milestoneOf(ledger),
  }
}

/** The last change is the one that Undo takes back or, if it was itself an undo, Redo. */
function milestoneOf(ledger: Ledger): Milestone | undefined {
  return (['undo', 'redo'] as const)
    .map((way) => undoOrRedo(ledger, way))
    .map((before) =>
      before.ok ? milestoneBetween(before.value.campaign, ledger.campaign) : undefined,
    )
    .find(Boolean)
}

/** In a backup, this prefix and a file name stand for a picture stored once in the folder. */
export const PICTURE_ELSEWHERE = 'backup-picture:'

export function isPictureElsewhere(picture: string): boolean {
  return picture.startsWith(PICTURE_ELSEWHERE)
}
