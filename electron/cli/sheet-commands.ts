import { extname } from 'node:path'
import type { Command } from 'commander'
import { say } from '../../shared/core/message'
import { ok, type Result } from '../../shared/core/result'
import { PAPERS, type Paper } from '../../shared/sheets/pack-options'
import { localToday } from '../clock'
import { pdfFromNode } from '../printing/pdf-from-node'
import { findElectron } from '../runtime/find-electron'
import { writeDurably } from '../storage/durable-write'
import { inFile, onDisk } from '../storage/faults'
import { readCampaign } from './campaign-access'
import { sentence, warn, words, type Report } from './terminal'
import { choice, reporting, UsageError, wholeNumber } from './usage'

const { t } = words

interface SheetOptions {
  out: string
  round?: number
  paper?: Paper
}

export function addSheetCommands(program: Command): void {
  program
    .command('sheets <file>')
    .description(t('cli.command.sheets'))
    .requiredOption('--out <file>', t('cli.option.sheetsOut'))
    .option('--round <n>', t('cli.option.round'), wholeNumber('--round'))
    .addOption(choice('--paper', PAPERS, t('cli.option.paper')))
    .action(reporting(writeSheets))
}

async function writeSheets(path: string, options: SheetOptions): Promise<Result<Report>> {
  const { out, paper = 'a4' } = options
  const kind = extname(out).toLowerCase()
  if (kind !== '.pdf' && kind !== '.html') {
    throw new UsageError(say('usage.badExtension', { path: out, choices: '.pdf, .html' }))
  }
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const round = options.round ?? ledger.value.campaign.rounds.length
  const { renderPack } = await import('../../shared/sheets/render-pack')
  const pack = await renderPack(
    ledger.value,
    { content: 'round', round, paper, language: words.language },
    localToday(),
  )
  if (!pack.ok) return pack

  const content = kind === '.pdf' ? await toPdf(pack.value.html) : ok(pack.value.html)
  if (!content.ok) return content
  const written = inFile(out, await onDisk(() => writeDurably(out, content.value)))
  if (!written.ok) return written
  return ok(sentence(say('cli.sheetsWritten', { round, path: out }), { file: out, round }))
}

async function toPdf(html: string): Promise<Result<Uint8Array>> {
  const runtime = findElectron(warn)
  return runtime.ok ? pdfFromNode(html, runtime.value) : runtime
}
