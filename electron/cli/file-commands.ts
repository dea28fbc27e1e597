import { randomInt } from 'node:crypto'
import type { Command } from 'commander'
import { createCampaign } from '../../shared/campaign/commands/create'
import { fileJsonSchema } from '../../shared/campaign/file/format'
import { EMPTY_HISTORY, type Ledger } from '../../shared/campaign/file/history'
import { PRESETS, type Preset } from '../../shared/campaign/model/presets'
import { PAIRING_SYSTEMS, type PairingSystem } from '../../shared/campaign/model/settings'
import { SAMPLE_GAMES } from '../../shared/campaign/sample/games'
import {
  SAMPLE_DEFAULTS,
  sampleCampaign,
  type SampleOptions,
} from '../../shared/campaign/sample/sample'
import { say, inSequence } from '../../shared/core/message'
import { ok, type Result } from '../../shared/core/result'
import { GAMES, type Game } from '../../shared/rosters/games'
import { localNow } from '../clock'
import { Session } from '../session/session'
import { CampaignFile } from '../storage/campaign-file'
import { changeAndTell, withRescueHint } from './campaign-access'
import { sentence, words, type Report } from './terminal'
import { choice, reporting, wholeNumber } from './usage'

const { t } = words

interface NewOptions {
  name: string
  game?: Game
  preset?: Preset
  pairing?: PairingSystem
  seed?: number
}

export function addFileCommands(program: Command): void {
  program
    .command('new <file>')
    .description(t('cli.command.new'))
    .requiredOption('--name <name>', t('cli.option.name'))
    .addOption(choice('--game', GAMES, t('cli.option.game')))
    .addOption(choice('--preset', PRESETS, t('cli.option.preset')))
    .addOption(choice('--pairing', PAIRING_SYSTEMS, t('cli.option.pairing')))
    .option('--seed <n>', t('cli.option.seed'), wholeNumber('--seed'))
    .action(reporting(startCampaign))

  program
    .command('sample <file>')
    .description(t('cli.command.sample'))
    .addOption(choice('--game', SAMPLE_GAMES, t('cli.option.sampleGame')))
    .addOption(choice('--preset', PRESETS, t('cli.option.samplePreset')))
    .option('--players <n>', t('cli.option.players'), wholeNumber('--players', 2))
    .option('--rounds <n>', t('cli.option.playedRounds'), wholeNumber('--rounds', 0))
    .option('--seed <n>', t('cli.option.seed'), wholeNumber('--seed'))
    .action(reporting(writeSample))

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
  const { name, preset, game = 'old-world', pairing = 'swiss', seed = randomInt(2 ** 31) } = options
  const campaign = createCampaign(
    { name, game, preset, language: words.language, settings: { pairing } },
    seed,
  )
  return campaign.ok ? create(path, { campaign: campaign.value, history: EMPTY_HISTORY }) : campaign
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
