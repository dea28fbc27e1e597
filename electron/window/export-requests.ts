/** Requests that save a part of the campaign as a JSON file, for another campaign or another club. */
import type { BrowserWindow } from 'electron'
import { writeScenarioFile } from '../../shared/campaign/model/custom-scenarios'
import type { Campaign } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { writePresetFile } from '../../shared/campaign/presets/export'
import { refuse, type Result } from '../../shared/core/result'
import { writeTablesFile } from '../../shared/rules/morale/tables-file'
import { writeIndexFile } from '../../shared/rules/night/index-file'
import { exportFile } from './dialogs'
import type { Handlers } from './requests'
import type { WindowState } from './window-state'

type ExportRequest = 'exportPreset' | 'exportScenario' | 'exportVisionIndex' | 'exportMoraleTables'

export function exportRequests(
  host: WindowState,
  window: BrowserWindow,
): Pick<Handlers, ExportRequest> {
  const { t } = host.words

  async function exportJson(
    title: string,
    write: (campaign: Campaign) => string,
  ): Promise<Result<string | null>> {
    const ledger = host.ledger()
    if (!ledger.ok) return ledger
    const content = (): string => write(ledger.value.campaign)
    return exportFile(window, host, { title, name: 'JSON', suffix: '.json', content })
  }

  return {
    exportPreset: () => exportJson(t('settings.tab.club'), writePresetFile),
    exportVisionIndex: () =>
      exportJson(t('screen.vision'), ({ visionIndex }) => writeIndexFile(visionIndex)),

    exportMoraleTables: ({ round }) =>
      exportJson(t('morale.tables.title'), (campaign) =>
        writeTablesFile(settingsAt(campaign, round).moraleTables),
      ),

    exportScenario({ scenarioId }) {
      const scenario = host.state.file?.campaign.scenarios.find(({ id }) => id === scenarioId)
      return scenario
        ? exportJson(host.words.text(scenario.name), () => writeScenarioFile(scenario))
        : refuse('library.gone')
    },
  }
}
