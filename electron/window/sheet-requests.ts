import type { BrowserWindow } from 'electron'
import { ok, type Result } from '../../shared/core/result'
import type { PackOptions } from '../../shared/sheets/pack-options'
import type { Pack } from '../../shared/sheets/render-pack'
import { localToday } from '../clock'
import { toPdf, toPrinter } from '../printing/paper'
import { exportFile } from './dialogs'
import type { Handlers } from './requests'
import type { Workbench } from './workbench'

export function sheetRequests(
  bench: Workbench,
  window: BrowserWindow,
): Pick<Handlers, 'previewPack' | 'printPack' | 'savePack'> {
  async function render(options: PackOptions): Promise<Result<Pack>> {
    const ledger = bench.ledger()
    if (!ledger.ok) return ledger
    // Loaded on demand: Vue and the embedded fonts would slow the launch.
    const { renderPack } = await import('../../shared/sheets/render-pack')
    return renderPack(ledger.value, options, localToday())
  }

  return {
    async previewPack(options) {
      const pack = await render(options)
      return pack.ok ? ok(await toPdf(pack.value.html)) : pack
    },

    async printPack(options) {
      const pack = await render(options)
      return pack.ok ? toPrinter(pack.value.html, options.paper) : pack
    },

    async savePack(options) {
      const pack = await render(options)
      if (!pack.ok) return pack
      const { title, html } = pack.value
      return exportFile(window, bench, {
        title,
        name: 'PDF',
        suffix: '.pdf',
        content: () => toPdf(html),
      })
    },
  }
}
