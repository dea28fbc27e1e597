import { ok, type Result } from '../../shared/core/result'
import type { PackOptions } from '../../shared/sheets/pack-options'
import type { Pack } from '../../shared/sheets/render-pack'
import { localToday } from '../clock'
import { toPdf, toPrinter } from '../printing/paper'
import { exportFile } from './dialogs'
import { Jobs, type Job } from './jobs'
import type { MainWindow } from './main-window'
import type { Handlers } from './requests'
import type { WindowState } from './window-state'

type SheetRequest = 'previewPack' | 'printPack' | 'savePack' | 'exportNews' | 'cancelJob'

/** The sheets are loaded on demand: Vue and the embedded fonts would slow the launch. */
export function sheetRequests(host: WindowState, window: MainWindow): Pick<Handlers, SheetRequest> {
  const jobs = new Jobs((event) => window.send(event))

  async function render(options: PackOptions, { progress }: Job): Promise<Result<Pack>> {
    const ledger = host.ledger()
    if (!ledger.ok) return ledger
    const { renderPack } = await import('../../shared/sheets/render-pack')
    const pack = await renderPack(ledger.value, options, localToday(), progress)
    await progress(1)
    return pack
  }

  return {
    previewPack: (options) =>
      jobs.run('preview', async (job) => {
        const pack = await render(options, job)
        return pack.ok ? ok(await toPdf(pack.value.html, job.signal)) : pack
      }),

    printPack: (options) =>
      jobs.run('output', async (job) => {
        const pack = await render(options, job)
        return pack.ok ? toPrinter(pack.value.html, options.paper, job.signal) : pack
      }),

    savePack: (options) =>
      jobs.run('output', async (job) => {
        const pack = await render(options, job)
        if (!pack.ok) return pack
        const { title, html } = pack.value
        return exportFile(window.native, host, {
          title,
          name: 'PDF',
          suffix: '.pdf',
          content: () => toPdf(html, job.signal),
        })
      }),

    exportNews: (options) =>
      jobs.run('output', async ({ progress }) => {
        const ledger = host.ledger()
        if (!ledger.ok) return ledger
        const { renderExport } = await import('../../shared/sheets/news/render-export')
        const name = host.words.t(`news.export.${options.format}.name`)
        return exportFile(window.native, host, {
          title: ledger.value.campaign.name,
          name,
          suffix: `.${options.format}`,
          async content() {
            const content = await renderExport(ledger.value, options, localToday(), progress)
            await progress(1)
            return content
          },
        })
      }),

    cancelJob({ kind }) {
      jobs.cancel(kind)
      return undefined
    },
  }
}
