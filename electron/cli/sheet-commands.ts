import { extname } from 'node:path'
import type { Command } from 'commander'
import { findPlayerNamed } from '../../shared/campaign/model/lookup'
import { say } from '../../shared/core/message'
import { ok, type Result } from '../../shared/core/result'
import {
  CONTENTS,
  EXPORTS,
  INKS,
  PAPERS,
  PARTS,
  type PackOptions,
  type Part,
} from '../../shared/sheets/pack-options'
import { localToday } from '../clock'
import { pdfFromNode } from '../printing/pdf-from-node'
import { findElectron } from '../runtime/find-electron'
import { writeExportFile } from '../storage/export-file'
import { readCampaign } from './campaign-access'
import { sentence, warn, words, type Report } from './terminal'
import { choice, oneOf, reporting, UsageError, wholeNumber } from './usage'

const { t, language } = words

export function addSheetCommands(program: Command): void {
  program
    .command('sheets <file>')
    .description(t('cli.command.sheets'))
    .requiredOption('--out <file>', t('cli.option.sheetsOut'))
    .option('--round <n>', t('cli.option.round'), wholeNumber('--round'))
    .option('--table <n>', t('cli.option.table'), wholeNumber('--table'))
    .option('--parts <list>', t('cli.option.parts', { parts: PARTS.join(',') }), partsIn)
    .addOption(choice('--content', CONTENTS, t('cli.option.content')))
    .option('--player <name>', t('cli.option.reportFor'))
    .addOption(choice('--paper', PAPERS, t('cli.option.paper')))
    .addOption(choice('--ink', INKS, t('cli.option.ink')))
    .action(reporting(writeSheets))

  program
    .command('export <file>')
    .description(t('cli.command.export'))
    .requiredOption('--out <file>', t('cli.option.exportOut'))
    .action(reporting(writeExport))
}

function partsIn(list: string): Part[] {
  return list.split(',').map((part) => oneOf('--parts', PARTS, part.trim()))
}

function formatOf<Format extends string>(path: string, formats: readonly Format[]): Format {
  const format = formats.find((each) => `.${each}` === extname(path).toLowerCase())
  if (format) return format
  throw new UsageError(
    say('usage.badExtension', { path, choices: formats.map((each) => `.${each}`).join(', ') }),
  )
}

type Asked = Partial<PackOptions> & { player?: string }

async function writeSheets(
  path: string,
  { out, ...asked }: Asked & { out: string },
): Promise<Result<Report>> {
  const format = formatOf(out, ['pdf', 'html'])
  let round = 0
  async function makeHtml(): Promise<Result<string>> {
    const pack = await packOf(path, asked)
    if (!pack.ok) return pack
    round = pack.value.round
    return ok(pack.value.html)
  }
  const content = await (format === 'pdf' ? toPdf(makeHtml) : makeHtml())
  const written = content.ok ? await writeExportFile(out, content.value, path) : content
  if (!written.ok) return written
  const isOfARound = (asked.content ?? 'round') === 'round'
  const told = isOfARound
    ? say('cli.sheetsWritten', { round, path: out })
    : say('cli.written', { path: out })
  return ok(sentence(told, { file: out, round }))
}

async function packOf(
  path: string,
  { player: name, ...asked }: Asked,
): Promise<Result<{ html: string; round: number }>> {
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const player = name === undefined ? ok(undefined) : findPlayerNamed(ledger.value.campaign, name)
  if (!player.ok) return player
  const options = {
    playerId: player.value?.id,
    content: 'round',
    round: ledger.value.campaign.rounds.length,
    paper: 'a4',
    language,
    ...asked,
  } as const
  const { renderPack } = await import('../../shared/sheets/render-pack')
  const pack = await renderPack(ledger.value, options, localToday())
  return pack.ok ? ok({ html: pack.value.html, round: options.round }) : pack
}

async function writeExport(path: string, { out }: { out: string }): Promise<Result<Report>> {
  const format = formatOf(out, EXPORTS)
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const { renderExport } = await import('../../shared/sheets/news/render-export')
  const content = await renderExport(ledger.value, { format, language }, localToday())
  const written = await writeExportFile(out, content, path)
  return written.ok ? ok(sentence(say('cli.written', { path: out }), { file: out })) : written
}

async function toPdf(makeHtml: () => Promise<Result<string>>): Promise<Result<Uint8Array>> {
  const runtime = findElectron(warn)
  return runtime.ok ? pdfFromNode(makeHtml, runtime.value) : runtime
}
