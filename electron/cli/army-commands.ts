/** The commands that follow an army's units from game to game. */
import { Option, type Command } from 'commander'
import { subjectName } from '../../shared/campaign/armies/adjustments'
import {
  findDiceTableNamed,
  findUnitNamed,
  findVeteranNamed,
} from '../../shared/campaign/armies/find-by-name'
import { owedBy, tableToRoll } from '../../shared/campaign/armies/owed-rolls'
import {
  type Absence,
  armyAfter,
  reservesOf,
  type Veteran,
} from '../../shared/campaign/armies/veterans'
import { STATUSES, type Status } from '../../shared/campaign/model/fate-status'
import {
  findPlayerNamed,
  findTable,
  placeOf,
  rosterAt,
  seatsOf,
} from '../../shared/campaign/model/lookup'
import { fundTracks, unitTracks } from '../../shared/campaign/model/parts-in-use'
import { stateAfter } from '../../shared/campaign/progress/state'
import { eitherTable } from '../../shared/campaign/reports/rule-words'
import { withoutUndefined } from '../../shared/core/json'
import { say } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { isCalled } from '../../shared/core/wording'
import { withDistinctNames } from '../../shared/rosters/roster'
import { changeAndTell, readCampaign } from './campaign-access'
import { type Report, table, words } from './terminal'
import { choice, reporting, wholeNumber } from './usage'

const { t, tell, text } = words

interface FateOptions {
  lost?: number
  status?: Status
  feats?: number
  chosen?: boolean
}
interface RollOptions {
  dice?: number[]
  pick?: string
}

export function addArmyCommands(program: Command): void {
  program
    .command('fate <file>')
    .description(t('cli.command.fate'))
    .argument('<round>', '', wholeNumber('round', 1))
    .argument('<table>', '', wholeNumber('table', 1))
    .argument('<player>')
    .argument('<unit>')
    .option('--lost <n>', t('cli.option.lost'), wholeNumber('--lost', 0))
    .addOption(choice('--status', STATUSES, t('cli.option.status')))
    .option('--feats <n>', t('cli.option.feats'), wholeNumber('--feats', 0))
    .option('--chosen', t('cli.option.chosen'))
    .action(reporting(recordFate))
  program
    .command('roll <file> <player> <unit> <table>')
    .description(t('cli.command.roll'))
    .addOption(
      new Option('--dice <dice>', t('cli.option.tableDice')).argParser(typedDice).conflicts('pick'),
    )
    .option('--pick <row>', t('cli.option.pickRow'))
    .action(reporting(rollOnTable))
  program
    .command('army <file> <player>')
    .description(t('cli.command.army'))
    .action(reporting(showArmy))
}

function typedDice(typed: string): number[] {
  return typed
    .trim()
    .split(/[\s,+]+/)
    .map((face) => wholeNumber('--dice', 1)(face))
}

function recordFate(
  path: string,
  round: number,
  table: number,
  playerName: string,
  unitName: string,
  { lost, status, feats, chosen }: FateOptions,
): Promise<Result<Report>> {
  return changeAndTell(path, (campaign) => {
    const [battle, player] = [
      findTable(campaign, round, table),
      findPlayerNamed(campaign, playerName),
    ]
    if (!battle.ok) return battle
    if (!player.ok) return player
    const { id, name } = player.value
    const seat = seatsOf(battle.value).find(({ playerId }) => playerId === id)
    if (!seat) return refuse('force.notAtTable', { name, place: placeOf(battle.value, round) })
    const unit = findUnitNamed(
      withDistinctNames(rosterAt(campaign, seat)?.units ?? []),
      name,
      unitName,
    )
    if (!unit.ok) return unit
    const fate = withoutUndefined({ lost, status, feats, best: chosen })
    return ok({ type: 'recordFates', battleId: battle.value.id, fates: { [unit.value.id]: fate } })
  })
}

/** An army's own table takes no unit, so whatever stands in its place is passed over. */
function rollOnTable(
  path: string,
  playerName: string,
  unitName: string,
  tableName: string,
  { dice, pick }: RollOptions,
): Promise<Result<Report>> {
  return changeAndTell(path, (campaign) => {
    const [player, found] = [
      findPlayerNamed(campaign, playerName),
      findDiceTableNamed(campaign, tableName),
    ]
    if (!player.ok) return player
    if (!found.ok) return found
    const { id } = found.value
    const unit =
      found.value.table.of === 'unit'
        ? findVeteranNamed(campaign, player.value, unitName)
        : ok(undefined)
    if (!unit.ok) return unit
    const subject = { armyId: player.value.armyId, unitId: unit.value?.id }
    const owed = owedBy(campaign, [subject]).rolls.find(
      (it) => it.unitId === subject.unitId && it.tables.includes(id),
    )
    const row =
      pick === undefined
        ? undefined
        : tableToRoll(campaign, id, owed)?.rows.findIndex(({ name }) => isCalled(name, pick))
    if (row === -1) return refuse('diceTable.unknownRow', { name: pick ?? '' })
    return ok({
      type: 'rollOnTables',
      rolls: [{ ...subject, table: id, atWill: !owed, dice, pick: row }],
    })
  })
}

async function showArmy(path: string, playerName: string): Promise<Result<Report>> {
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const { campaign } = ledger.value
  const player = findPlayerNamed(campaign, playerName)
  if (!player.ok) return player
  const view = armyAfter(campaign, player.value)
  const reserves = reservesOf(campaign, view).filter(({ retired }) => !retired)
  const units = [...view.veterans, ...reserves].map((it) =>
    unitReport(it, view.veterans.includes(it)),
  )
  const marks = view.army.unit().marks.map(({ name }) => text(name))
  const owed = owedBy(campaign, [player.value]).rolls
  const funds = fundTracks(campaign).map((track) => ({
    track,
    value: stateAfter(campaign).valueFor(player.value, track),
  }))
  const headers = [
    t('roster.unit'),
    t('roster.models'),
    t('army.strength'),
    ...unitTracks(campaign).map(({ name }) => text(name)),
    t('trait.rank'),
    t('army.marks'),
  ]
  const rows = units.map((it) => [
    it.listed ? it.name : `${it.name} ${t('app.aside', { note: t('army.leftOut') })}`,
    it.models,
    it.strength,
    ...Object.values(it.tracks),
    it.rank ?? '',
    it.marks.join(', '),
  ])
  const lines = [
    table(headers, rows),
    ...funds.map(({ track, value }) => t('track.value', { name: track.name, value })),
    ...marks,
    ...owed.map((roll) =>
      t('impact.roll', {
        unit: subjectName(campaign, roll),
        table: eitherTable(campaign, roll.tables),
      }),
    ),
  ]
  return ok({
    text: lines.join('\n'),
    json: {
      units,
      marks,
      tracks: Object.fromEntries(funds.map(({ track, value }) => [track.id, value])),
      owed: owed.map((roll) => ({
        unit: roll.unitId ? tell(say('app.text', { text: subjectName(campaign, roll) })) : null,
        tables: roll.tables,
      })),
    },
  })
}

interface UnitReport {
  name: string
  models: number
  strength: number
  tracks: Record<string, number>
  rank: string | null
  marks: string[]
  absence: Absence | null
  /** Whether it is in the latest list. */
  listed: boolean
}

function unitReport(
  { unit, strength, tracks, marks, absence }: Veteran,
  listed: boolean,
): UnitReport {
  const rank = tracks.find((it) => it.rank)?.rank
  return {
    name: unit.name,
    models: unit.models,
    strength,
    tracks: Object.fromEntries(tracks.map(({ track, value }) => [track.id, value])),
    rank: rank ? text(rank) : null,
    marks: marks.map(({ name }) => text(name)),
    absence: absence ?? null,
    listed,
  }
}
