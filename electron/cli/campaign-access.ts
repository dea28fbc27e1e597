import type { Ledger } from '../../shared/campaign/history'
import { ok, type Result } from '../../shared/core/result'
import { CampaignFile, type Decide, type Saved } from '../storage/campaign-file'
import { sentence, type Report } from './terminal'

export async function readCampaign(path: string): Promise<Result<Ledger>> {
  const file = await CampaignFile.open(path)
  return file.ok ? ok(file.value.ledger) : file
}

export async function changeCampaign(path: string, decide: Decide): Promise<Result<Saved>> {
  const file = await CampaignFile.open(path)
  return file.ok ? file.value.change(decide) : file
}

/** Makes a change, and reports it in the history's own words. */
export async function changeAndTell(path: string, decide: Decide): Promise<Result<Report>> {
  const saved = await changeCampaign(path, decide)
  return saved.ok ? ok(sentence(saved.value.summary)) : saved
}
