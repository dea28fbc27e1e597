/** Requests that open, create and move campaign files. Paths come from dialogs or the recent list. */
import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog, shell, type BrowserWindow } from 'electron'
import type { Answers } from '../../shared/api'
import { createCampaign } from '../../shared/campaign/create'
import { EMPTY_HISTORY, type Ledger } from '../../shared/campaign/history'
import { SAMPLE_DEFAULTS, sampleCampaign } from '../../shared/campaign/sample/sample'
import { FILE_SUFFIX } from '../../shared/campaign/schema'
import { ok, refuse } from '../../shared/core/result'
import { writeIndexFile } from '../../shared/rules/night/index-file'
import { localNow } from '../clock'
import { CampaignFile } from '../storage/campaign-file'
import { askWhereToSave, exportFile } from './dialogs'
import type { Handlers } from './requests'
import type { Workbench } from './workbench'

type Opened = Promise<Answers['openCampaign']>

type FileRequest =
  | 'createCampaign'
  | 'saveAs'
  | 'openCampaign'
  | 'openRecent'
  | 'openSample'
  | 'forgetRecent'
  | 'closeCampaign'
  | 'showFile'
  | 'exportVisionIndex'

export function fileRequests(bench: Workbench, window: BrowserWindow): Pick<Handlers, FileRequest> {
  const { t } = bench.words

  async function saveNew(ledger: Ledger): Opened {
    const kind = { name: t('dialog.campaignFiles'), suffix: FILE_SUFFIX }
    const path = await askWhereToSave(window, bench, ledger.campaign.name, kind)
    return path ? bench.adopt(CampaignFile.create(path, ledger)) : ok(null)
  }

  return {
    async createCampaign(choices) {
      const campaign = createCampaign(choices, randomInt(2 ** 31))
      return campaign.ok ? saveNew({ campaign: campaign.value, history: EMPTY_HISTORY }) : campaign
    },

    async saveAs() {
      const ledger = bench.ledger()
      return ledger.ok ? saveNew(ledger.value) : ledger
    },

    async openCampaign() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        properties: ['openFile'],
        filters: [
          { name: t('dialog.campaignFiles'), extensions: ['json'] },
          { name: t('dialog.allFiles'), extensions: ['*'] },
        ],
      })
      return filePaths[0] ? bench.adopt(CampaignFile.open(filePaths[0])) : ok(null)
    },

    async openRecent({ path }) {
      const known = bench.state.recent.some((file) => file.path === path)
      return known ? bench.adopt(CampaignFile.open(path)) : refuse('input.invalid')
    },

    /** One sample a language, kept with the app's own data; what the user tries in it stays. */
    async openSample() {
      const { language } = bench.words
      const path = join(app.getPath('userData'), `sample-${language}${FILE_SUFFIX}`)
      if (existsSync(path)) return bench.adopt(CampaignFile.open(path))
      const sample = sampleCampaign({ ...SAMPLE_DEFAULTS, language }, localNow())
      return sample.ok ? bench.adopt(CampaignFile.create(path, sample.value)) : sample
    },

    async exportVisionIndex() {
      const ledger = bench.ledger()
      if (!ledger.ok) return ledger
      const content = (): string => writeIndexFile(ledger.value.campaign.visionIndex)
      return exportFile(window, bench, {
        title: t('screen.vision'),
        name: 'JSON',
        suffix: '.json',
        content,
      })
    },

    forgetRecent: ({ path }) => bench.forgetRecent(path),
    closeCampaign: () => bench.close(),

    showFile() {
      const { file } = bench.state
      if (file) shell.showItemInFolder(file.path)
      return undefined
    },
  }
}
