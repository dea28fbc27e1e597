import { stat } from 'node:fs/promises'
import { hasCampaignSuffix } from '../../shared/campaign/model/file-names'
import { refuse, type Result } from '../../shared/core/result'
import { writeDurably } from './durable-write'
import { inFile, onDisk } from './faults'
import { followLinks } from './follow-links'

/** Writes a sheet or an export, but never over a campaign, by whatever path it is reached. */
export async function writeExportFile(
  path: string,
  content: string | Uint8Array,
  campaignPath: string | undefined,
): Promise<Result<void>> {
  const target = await followLinks(path)
  const isCampaign =
    [path, target].some(hasCampaignSuffix) ||
    (campaignPath !== undefined && (await isSameFile(target, campaignPath)))
  if (isCampaign) return inFile(path, refuse('file.exportOverCampaign'))
  return inFile(path, await onDisk(() => writeDurably(target, content)))
}

/** A disk may ignore case, so the names alone do not tell. Some disks number no files. */
async function isSameFile(target: string, other: string): Promise<boolean> {
  if (target === (await followLinks(other))) return true
  const [first, second] = await Promise.all(
    [target, other].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  )
  return Boolean(first?.ino) && first?.ino === second?.ino && first?.dev === second?.dev
}
