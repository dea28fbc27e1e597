import { join } from 'node:path'
import type { Ledger } from '../../shared/campaign/file/history'
import { say } from '../../shared/core/message'
import { ok, type Result } from '../../shared/core/result'
import { ORGANIZER, Session, type Decide } from '../session/session'
import { BackupFolder } from '../storage/backup-folder'
import { isLoss, type Saved } from '../storage/campaign-file'
import { sentence, warn, type Report } from './terminal'

export async function openSession(path: string): Promise<Result<Session>> {
  const session = await Session.open(path)
  if (session.ok && session.value.notice) warn(session.value.notice)
  return withRescueHint(path, session)
}

/** Names the best backup of a file that is damaged or gone. */
export async function withRescueHint<T>(path: string, opened: Result<T>): Promise<Result<T>> {
  if (opened.ok || !isLoss(opened.refusal)) return opened
  const backups = await BackupFolder.of(path)
  const backup = await backups.latestGood()
  if (backup) warn(say('backup.newest', { path: join(backups.path, backup.file) }))
  return opened
}

export async function readCampaign(path: string): Promise<Result<Ledger>> {
  const session = await openSession(path)
  return session.ok ? ok(session.value.ledger) : session
}

export async function changeCampaign(path: string, decide: Decide): Promise<Result<Saved>> {
  const session = await openSession(path)
  const saved = session.ok ? await session.value.perform(decide, ORGANIZER) : session
  if (saved.ok && saved.value.warning) warn(saved.value.warning)
  return saved
}

/** Makes a change, and reports it in the history's own words. */
export async function changeAndTell(path: string, decide: Decide): Promise<Result<Report>> {
  const saved = await changeCampaign(path, decide)
  return saved.ok ? ok(sentence(saved.value.summary)) : saved
}
