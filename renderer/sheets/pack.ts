import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { Language } from '../../shared/core/language'
import { say } from '../../shared/core/message'
import type { PackOptions } from '../../shared/sheets/pack-options'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'

/** Which pack is wanted, for the Sheets screen and the File menu alike. */
export const usePack = defineStore('pack', () => {
  const app = useApp()
  const store = useCampaign()
  const view = useView()
  const notices = useNotices()

  /** The sheets follow the window's language until another is picked for them. */
  const language = ref<Language>()
  const busy = ref(false)
  const options = computed((): PackOptions => ({
    content: view.sheets,
    round: Math.min(view.round ?? Infinity, store.campaign.rounds.length),
    paper: app.state.preferences.paper,
    language: language.value ?? app.state.preferences.language,
  }))

  function whileBusy<T>(work: Promise<T>): Promise<T> {
    busy.value = true
    return work.finally(() => (busy.value = false))
  }

  async function print(): Promise<void> {
    const printed = await whileBusy(ask('printPack', options.value))
    if (!printed.ok) notices.complain(printed.refusal)
    else if (printed.value) notices.announce(say('sheets.printed'))
  }

  async function save(): Promise<void> {
    notices.reportExport(await whileBusy(ask('savePack', options.value)))
  }

  return { language, busy, options, print, save }
})
