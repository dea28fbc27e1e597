/** Requests that open, create and move campaign files. Paths come from dialogs or the recent list. */
import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { app, shell, type BrowserWindow } from 'electron'
import type { Answers, Rescue } from '../../shared/api'
import { createCampaign, nextSeason } from '../../shared/campaign/commands/create'
import { EMPTY_HISTORY, type Ledger } from '../../shared/campaign/file/history'
import { FILE_SUFFIX, JSON_FILE_SUFFIX } from '../../shared/campaign/model/file-names'
import { houseRules } from '../../shared/campaign/reports/house-rules'
import { ok, refuse } from '../../shared/core/result'
import { localNow } from '../clock'
import { Session } from '../session/session'
import { BackupFolder } from '../storage/backup-folder'
import { CampaignFile } from '../storage/campaign-file'
import { askWhereToSave, askWhichCampaign } from './dialogs'
import type { Handlers } from './requests'
import type { WindowState } from './window-state'

type Opened = Promise<Answers['openCampaign']>

type FileRequest =
  | 'createCampaign'
  | 'previewCampaign'
  | 'nextSeason'
  | 'listBackups'
  | 'restoreBackup'
  | 'settleConflict'
  | 'findRescue'
  | 'acceptRescue'
  | 'saveAs'
  | 'openCampaign'
  | 'openRecent'
  | 'openHandedOver'
  | 'openSample'
  | 'forgetRecent'
  | 'closeCampaign'
  | 'showFile'

export function fileRequests(
  host: WindowState,
  window: BrowserWindow,
): Pick<Handlers, FileRequest> {
  const { t } = host.words
  const isRecent = (path: string): boolean => host.state.recent.some((file) => file.path === path)

  async function saveNew(ledger: Ledger): Opened {
    const kind = { name: t('dialog.campaignFiles'), suffix: FILE_SUFFIX }
    const chosen = await askWhereToSave(window, host, ledger.campaign.name, kind)
    return chosen ? host.adopt(Session.create(chosen.path, ledger)) : ok(null)
  }

  async function findRescue(): Promise<(Rescue & { path: string }) | undefined> {
    const { lost } = host
    const backup = lost && (await (await BackupFolder.of(lost.path)).latestGood())
    return backup && { ...lost, backup }
  }

  return {
    async createCampaign(choices) {
      const campaign = createCampaign(choices, randomInt(2 ** 31))
      return campaign.ok ? saveNew({ campaign: campaign.value, history: EMPTY_HISTORY }) : campaign
    },

    previewCampaign(choices) {
      const campaign = createCampaign(choices, 0)
      return campaign.ok ? ok(houseRules(campaign.value)) : campaign
    },

    async saveAs() {
      const ledger = host.ledger()
      return ledger.ok ? saveNew(ledger.value) : ledger
    },

    async nextSeason({ name, path: recent }) {
      const path = isRecent(recent) ? recent : await askWhichCampaign(window, host)
      const last = path ? await CampaignFile.open(path) : ok(null)
      if (!last.ok || !last.value) return last.ok ? ok(null) : last
      const campaign = nextSeason(last.value.ledger.campaign, name, randomInt(2 ** 31))
      return saveNew({ campaign, history: EMPTY_HISTORY })
    },

    async openCampaign() {
      const path = await askWhichCampaign(window, host)
      return path ? host.open(path) : ok(null)
    },

    async openRecent({ path }) {
      return isRecent(path) ? host.open(path) : refuse('input.invalid')
    },

    openHandedOver() {
      const path = host.handedOver
      host.handedOver = undefined
      return path ? host.open(path) : ok(null)
    },

    /** One file a sample and language, kept with the app's own data; what the user tries in it stays. */
    async openSample({ game, preset }) {
      const { language } = host.words
      const path = join(
        app.getPath('userData'),
        `sample-${preset ?? game}-${language}${JSON_FILE_SUFFIX}`,
      )
      if (existsSync(path)) return host.open(path)
      const { SAMPLE_DEFAULTS, sampleCampaign } =
        await import('../../shared/campaign/sample/sample')
      const sample = sampleCampaign({ ...SAMPLE_DEFAULTS[game], preset, language }, localNow())
      return sample.ok ? host.adopt(Session.create(path, sample.value)) : sample
    },

    listBackups() {
      const session = host.session()
      return session.ok ? session.value.backups.list() : []
    },

    restoreBackup: ({ file }) => host.replace((session) => session.restore(file)),
    settleConflict: ({ keep }) => host.replace((session) => session.settleConflict(keep)),

    findRescue,

    async acceptRescue() {
      const rescue = await findRescue()
      host.lost = undefined
      return rescue
        ? host.adopt(Session.rescue(rescue.path, rescue.backup.file))
        : refuse('disk.missing')
    },

    forgetRecent: ({ path }) => host.forgetRecent(path),
    closeCampaign: () => host.close(),

    showFile() {
      const { file } = host.state
      if (file) shell.showItemInFolder(file.path)
      return undefined
    },
  }
}
