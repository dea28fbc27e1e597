import type { Command } from 'commander'
import type { Command as CampaignCommand } from '../../shared/campaign/commands/perform'
import { findPlayerNamed } from '../../shared/campaign/model/lookup'
import type { Campaign } from '../../shared/campaign/model/schema'
import { LIMITS } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { LIST_TOO_LARGE, type ArmyList } from '../../shared/rosters/roster'
import { inFile, onDisk } from '../storage/faults'
import { readAtMost } from '../storage/read-file'
import { changeAndTell, changeCampaign } from './campaign-access'
import { reportLists, warningsOf } from './roster-report'
import { sentence, warn, words, type Report } from './terminal'
import { reporting, wholeNumber } from './usage'

const { t } = words

export function addPlayerCommands(program: Command): void {
  program.command('roster <list>').description(t('cli.command.roster')).action(reporting(roster))

  program
    .command('enlist <file> <player> [list]')
    .description(t('cli.command.enlist'))
    .option('--pick <n>', t('cli.option.pick'), wholeNumber('--pick', 1))
    .action(reporting(enlist))

  program
    .command('drop <file> <player>')
    .description(t('cli.command.drop'))
    .option('--void', t('cli.option.void'))
    .action(reporting(drop))
}

async function readListFile(path: string): Promise<Result<ArmyList[]>> {
  const bytes = await onDisk(() => readAtMost(path, LIMITS.listBytes, LIST_TOO_LARGE))
  const { readLists } = await import('../../shared/rosters/read-lists')
  return inFile(path, bytes.ok ? readLists(bytes.value, words.language) : bytes)
}

async function roster(path: string): Promise<Result<Report>> {
  const lists = await readListFile(path)
  return lists.ok ? ok(reportLists(lists.value)) : lists
}

async function enlist(
  path: string,
  player: string,
  listPath: string | undefined,
  { pick }: { pick?: number },
): Promise<Result<Report>> {
  if (listPath === undefined) return enlistAlone(path, player)
  const lists = await readListFile(listPath)
  const list = lists.ok ? inFile(listPath, pickList(lists.value, pick)) : lists
  if (!list.ok) return list
  warningsOf(list.value).forEach(warn)
  return changeAndTell(path, () =>
    ok({ type: 'importLists', lists: [{ player, list: list.value }] }),
  )
}

function pickList(lists: ArmyList[], pick: number | undefined): Result<ArmyList> {
  const list = lists.length === 1 || pick !== undefined ? lists[(pick ?? 1) - 1] : undefined
  if (list) return ok(list)
  const choices = lists.map(({ name }, index) => `${index + 1} (${name ?? '?'})`).join(', ')
  return refuse('cli.pickAList', { count: lists.length, choices })
}

async function enlistAlone(path: string, name: string): Promise<Result<Report>> {
  const addOrBringBack = (campaign: Campaign): Result<CampaignCommand> => {
    const known = findPlayerNamed(campaign, name)
    if (known.ok) return ok({ type: 'setDropped', playerId: known.value.id, dropped: false })
    return ok({ type: 'addPlayers', names: [name] })
  }
  const saved = await changeCampaign(path, addOrBringBack)
  if (!saved.ok) return saved
  const { patches, summary } = saved.value
  return ok(sentence(patches.length > 0 ? summary : say('cli.alreadyEnlisted', { name })))
}

function drop(path: string, name: string, options: { void?: boolean }): Promise<Result<Report>> {
  return changeAndTell(path, (campaign) => {
    const player = findPlayerNamed(campaign, name)
    return player.ok
      ? ok({ type: 'setDropped', playerId: player.value.id, dropped: true, voided: options.void })
      : player
  })
}
