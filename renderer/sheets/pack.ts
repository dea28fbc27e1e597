import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { activePlayers } from '../../shared/campaign/model/lookup'
import type { Language } from '../../shared/core/language'
import { say } from '../../shared/core/message'
import { contentsOf, type ExportFormat, type PackOptions } from '../../shared/sheets/pack-options'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useJobs } from '../stores/jobs'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'

/** Which pack is wanted, for the Sheets screen and the File menu alike. */
export const usePack = defineStore('pack', () => {
  const [app, store, view, jobs, notices] = [
    useApp(),
    useCampaign(),
    useView(),
    useJobs(),
    useNotices(),
  ]

  /** The sheets follow the window's language until another is picked for them. */
  const language = ref<Language>()
  const busy = computed(() => jobs.shares.output !== undefined)

  const options = computed((): PackOptions => {
    const { paper, ink, parts, language: own } = app.state.preferences
    const round = Math.min(view.round ?? Infinity, store.campaign.rounds.length)
    const table = store.campaign.rounds[round - 1]?.battles.find(
      (battle) => battle.table === view.table,
    )?.table
    const content = contentsOf(store.campaign).includes(view.sheets) ? view.sheets : 'round'
    const playerId = activePlayers(store.campaign).find(({ id }) => id === view.reportFor)?.id
    return { content, round, table, playerId, parts, paper, ink, language: language.value ?? own }
  })

  async function print(wanted = options.value): Promise<void> {
    const printed = await jobs.follow('output', ask('printPack', wanted))
    if (!printed.ok) notices.complain(printed.refusal)
    else if (printed.value) notices.announce(say('sheets.printed'))
  }

  /** The latest round, every table, and the parts that the organizer usually prints. */
  function printTonight(): Promise<void> {
    return print({
      ...options.value,
      content: 'round',
      round: store.campaign.rounds.length,
      table: undefined,
    })
  }

  async function save(): Promise<void> {
    notices.reportExport(await jobs.follow('output', ask('savePack', options.value)))
  }

  async function exportNews(format: ExportFormat): Promise<void> {
    notices.reportExport(
      await jobs.follow('output', ask('exportNews', { format, language: options.value.language })),
    )
  }

  return { language, busy, options, print, printTonight, save, exportNews }
})
