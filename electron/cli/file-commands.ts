import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import { createCampaign } from '../../shared/campaign/commands/create'
import { fileJsonSchema } from '../../shared/campaign/file/format'
import { EMPTY_HISTORY, type Ledger } from '../../shared/campaign/file/history'
import { PAIRING_SYSTEMS, type PairingSystem } from '../../shared/campaign/model/settings'
import { writePresetFile } from '../../shared/campaign/presets/export'
import { PRESET_TOO_LARGE, readPresetFile, type Preset } from '../../shared/campaign/presets/preset'
import { PRESET_NAMES, shippedPreset } from '../../shared/campaign/presets/shipped'
import { SAMPLE_GAMES } from '../../shared/campaign/sample/games'
import {
  SAMPLE_DEFAULTS,
  sampleCampaign,
  type SampleOptions,
} from '../../shared/campaign/sample/sample'
import { LIMITS } from '../../shared/core/limits'
import { inSequence, say } from '../../shared/core/message'
import { ok, type Result } from '../../shared/core/result'
import { GAMES, type Game } from '../../shared/rosters/games'
import { localNow } from '../clock'
import { Session } from '../session/session'
import { CampaignFile } from '../storage/campaign-file'
import { writeExportFile } from '../storage/export-file'
import { inFile, onDisk } from '../storage/faults'
import { readAtMost } from '../storage/read-file'
import { changeAndTell, readCampaign, withRescueHint } from './campaign-access'
import { sentence, words, type Report } from './terminal'
import { choice, oneOf, reporting, wholeNumber } from './usage'

const { t } = words

interface NewOptions {
  name: string
  game?: Game
  preset?: string
  pairing?: PairingSystem
  seed?: number
}

export function addFileCommands(program: Command): void {
  program
    .command('new <file>')
    .description(t('cli.command.new'))
    .requiredOption('--name <name>', t('cli.option.name'))
    .addOption(choice('--game', GAMES, t('cli.option.game')))
    .option('--preset <name|file>', t('cli.option.preset', { names: PRESET_NAMES.join(', ') }))
    .addOption(choice('--pairing', PAIRING_SYSTEMS, t('cli.option.pairing')))
    .option('--seed <n>', t('cli.option.seed'), wholeNumber('--seed'))
    .action(reporting(startCampaign))

  program
    .command('sample <file>')
    .description(t('cli.command.sample'))
    .addOption(choice('--game', SAMPLE_GAMES, t('cli.option.sampleGame')))
    .addOption(choice('--preset', PRESET_NAMES, t('cli.option.samplePreset')))
    .option('--players <n>', t('cli.option.players'), wholeNumber('--players', 2))
    .option('--rounds <n>', t('cli.option.playedRounds'), wholeNumber('--rounds', 0))
    .option('--seed <n>', t('cli.option.seed'), wholeNumber('--seed'))
    .action(reporting(writeSample))

  program
    .command('preset <file>')
    .description(t('cli.command.preset'))
    .requiredOption('--out <file>', t('cli.option.presetOut'))
    .action(reporting(writePreset))

  for (const type of ['undo', 'redo'] as const) {
    program
      .command(`${type} <file>`)
      .description(t(`cli.command.${type}`))
      .action(reporting((path: string) => changeAndTell(path, () => ok({ type }))))
  }

  program.command('check <file>').description(t('cli.command.check')).action(reporting(check))

  program.command('schema').description(t('cli.command.schema')).action(reporting(printSchema))
}

async function startCampaign(path: string, options: NewOptions): Promise<Result<Report>> {
  const preset = await readPreset(options.preset ?? 'league')
  if (!preset.ok) return preset
  const {
    name,
    game = preset.value.game ?? 'old-world',
    pairing,
    seed = randomInt(2 ** 31),
  } = options
  const campaign = createCampaign(
    { name, game, preset: preset.value, language: words.language, settings: { pairing } },
    seed,
  )
  return campaign.ok ? create(path, { campaign: campaign.value, history: EMPTY_HISTORY }) : campaign
}

/** A bare word that is no file is taken for a misspelt name. */
async function readPreset(nameOrPath: string): Promise<Result<Preset>> {
  const isName = PRESET_NAMES.some((name) => name === nameOrPath)
  if (isName || (/^[\w-]*$/.test(nameOrPath) && !existsSync(nameOrPath))) {
    return ok(shippedPreset(oneOf('--preset', PRESET_NAMES, nameOrPath)))
  }
  const bytes = await onDisk(() => readAtMost(nameOrPath, LIMITS.presetBytes, PRESET_TOO_LARGE))
  return inFile(nameOrPath, bytes.ok ? readPresetFile(bytes.value) : bytes)
}

async function writePreset(path: string, { out }: { out: string }): Promise<Result<Report>> {
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const written = await writeExportFile(out, writePresetFile(ledger.value.campaign), path)
  return written.ok ? ok(sentence(say('cli.written', { path: out }), { file: out })) : written
}

async function writeSample(path: string, options: Partial<SampleOptions>): Promise<Result<Report>> {
  const sample = sampleCampaign(
    { ...SAMPLE_DEFAULTS[options.game ?? 'old-world'], ...options, language: words.language },
    localNow(),
  )
  return sample.ok ? create(path, sample.value) : sample
}

async function create(path: string, ledger: Ledger): Promise<Result<Report>> {
  const session = await Session.create(path, ledger)
  if (!session.ok) return session
  return ok(sentence(say('cli.created', { name: ledger.campaign.name, path }), { file: path }))
}

/** It reads the file alone, with no session, so that nothing is written beside it. */
async function check(path: string): Promise<Result<Report>> {
  const file = await withRescueHint(path, await CampaignFile.open(path))
  if (!file.ok) return file
  const { name, version, players, rounds } = file.value.ledger.campaign
  const { migratedFrom, repairs } = file.value.asStored
  const counts = { players: players.length, rounds: rounds.length }
  const verdict = say(repairs.length > 0 ? 'cli.repairable' : 'cli.sound', { name, ...counts })
  const facts = { ok: true, name, version: migratedFrom ?? version, ...counts }
  return ok(
    sentence(inSequence(verdict, repairs), {
      ...facts,
      repairs: repairs.map((it) => words.tell(it)),
    }),
  )
}

function printSchema(): Result<Report> {
  const json = fileJsonSchema()
  return ok({ json, text: JSON.stringify(json, null, 2) })
}
