import { basename } from 'node:path'
import type { BrowserWindow } from 'electron'
import { ok, type Result } from '../../shared/core/result'
import type { PackOptions } from '../../shared/sheets/pack-options'
import type { Pack } from '../../shared/sheets/render-pack'
import { localToday } from '../clock'
import { toPdf, toPrinter } from '../printing/paper'
import { writeDurably } from '../storage/durable-write'
import { inFile, onDisk } from '../storage/faults'
import { askWhereToSave } from './dialogs'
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
      const kind = { name: 'PDF', suffix: '.pdf' }
      const path = await askWhereToSave(window, bench, pack.value.title, kind)
      if (!path) return ok(null)
      const pdf = await toPdf(pack.value.html)
      const written = inFile(path, await onDisk(() => writeDurably(path, pdf)))
      return written.ok ? ok(basename(path)) : written
    },
  }
}
