import { join } from 'node:path'
import type { Ledger } from '../../shared/campaign/history'
import { say } from '../../shared/core/message'
import { ok, type Result } from '../../shared/core/result'
import { BackupFolder } from '../storage/backup-folder'
import { CampaignFile, isLoss, type Decide, type Saved } from '../storage/campaign-file'
import { sentence, warn, type Report } from './terminal'

async function open(path: string): Promise<Result<CampaignFile>> {
  const file = await CampaignFile.open(path)
  const backups = new BackupFolder(path)
  const backup = !file.ok && isLoss(file.refusal) && (await backups.newestGood())
  if (backup) warn(say('backup.newest', { path: join(backups.path, backup.file) }))
  return file
}

export async function readCampaign(path: string): Promise<Result<Ledger>> {
  const file = await open(path)
  return file.ok ? ok(file.value.ledger) : file
}

export async function changeCampaign(path: string, decide: Decide): Promise<Result<Saved>> {
  const file = await open(path)
  const saved = file.ok ? await file.value.change(decide) : file
  if (saved.ok && saved.value.warning) warn(saved.value.warning)
  return saved
}

/** Makes a change, and reports it in the history's own words. */
export async function changeAndTell(path: string, decide: Decide): Promise<Result<Report>> {
  const saved = await changeCampaign(path, decide)
  return saved.ok ? ok(sentence(saved.value.summary)) : saved
}
