import type { Command } from 'commander'
import { forecastOf } from '../../shared/campaign/forecast/forecast'
import { leftOutOfForecast } from '../../shared/campaign/forecast/scoring'
import { findTable, namesOn, playerOf } from '../../shared/campaign/model/lookup'
import { restingIn } from '../../shared/campaign/model/state-of-play'
import { everyTrack, takesOrders } from '../../shared/campaign/model/parts-in-use'
import type { Campaign } from '../../shared/campaign/model/schema'
import { isOfAPlayer, POINTS } from '../../shared/campaign/model/tracks'
import { stateAfter } from '../../shared/campaign/progress/state'
import { misfitsOf } from '../../shared/campaign/reports/misfits'
import { waitingResults } from '../../shared/campaign/reports/next-steps'
import { describeResult } from '../../shared/campaign/results/result-words'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { standingsOf } from '../../shared/campaign/standings/standings'
import { teamStandings } from '../../shared/campaign/standings/teams'
import { LIMITS } from '../../shared/core/limits'
import { unique } from '../../shared/core/lists'
import { say, type Message } from '../../shared/core/message'
import { ok, present, refuse, type Result } from '../../shared/core/result'
import type { MessageKey } from '../../shared/locales/catalogue'
import { changeCampaign, readCampaign } from './campaign-access'
import { sentence, table, warn, words, type Report } from './terminal'
import { anyNumber, reporting, wholeNumber } from './usage'

const { t } = words

export function addRoundCommands(program: Command): void {
  program.command('pair <file>').description(t('cli.command.pair')).action(reporting(pair))

  program
    .command('result <file>')
    .description(t('cli.command.result'))
    .argument('<round>', '', wholeNumber('round'))
    .argument('<table>', '', wholeNumber('table'))
    .argument('<score1>', '', anyNumber('score1'))
    .argument('<score2>', '', anyNumber('score2'))
    .action(reporting(recordResult))

  program
    .command('standings <file>')
    .description(t('cli.command.standings'))
    .action(reporting(standings))

  program
    .command('forecast <file>')
    .description(t('cli.command.forecast'))
    .option('--rounds <n>', t('cli.option.lastRound'), wholeNumber('--rounds', 1))
    .action(reporting(forecast))
}

async function pair(path: string): Promise<Result<Report>> {
  const saved = await changeCampaign(path, ({ rounds }) =>
    ok({ type: 'pairRound', round: rounds.length + 1 }),
  )
  if (!saved.ok) return saved
  if (takesOrders(saved.value.before)) warn(say('turn.notResolved'))
  for (const waiting of waitingResults(saved.value.before)) {
    warn(say('round.resultsMissing', waiting))
  }
  return ok(reportLatestRound(saved.value.campaign))
}

export function reportLatestRound(campaign: Campaign): Report & { json: object } {
  const round = campaign.rounds.length
  const latest = present(campaign.rounds.at(-1))
  const byes = latest.byes.map((id) => playerOf(campaign, id).name)
  const battles = latest.battles.map(({ table, sides, scenario, reason }) => ({
    table,
    sides: sides.map((side) => namesOn(campaign, side)),
    budgets: sides.map(({ budget }) => budget),
    scenario,
    reason: words.tell(reason),
  }))
  const headers = [
    t('round.table'),
    t('round.players'),
    t('round.scenario'),
    t('setting.budget'),
    t('round.why'),
  ]
  const rows = battles.map(({ table, sides, budgets, scenario, reason }) => [
    table,
    sides.map(words.list).join(' – '),
    words.tell(scenarioOf(campaign, scenario).name),
    unique(budgets).map(words.number).join(' – '),
    reason,
  ])
  const unpaired = latest.unpaired.map((id) => playerOf(campaign, id).name)
  const notes = notesOnLatestRound(campaign).map(words.tell)
  const text = [t('round.number', { round }), table(headers, rows), ...notes].join('\n')
  return { text, json: { round, battles, byes, unpaired } }
}

/** The battles that are already settled, and the players who have none. */
function notesOnLatestRound(campaign: Campaign): Message[] {
  const round = present(campaign.rounds.at(-1))
  const resting = restingIn(round)
  const naming = (key: MessageKey, ids: string[]): Message[] =>
    ids.length > 0 ? [say(key, { names: ids.map((id) => playerOf(campaign, id).name) })] : []
  const settled = round.battles.flatMap((battle) =>
    battle.result
      ? say('input.at', {
          place: say('round.tableNumber', { table: battle.table }),
          cause: describeResult(campaign, battle, battle.result),
        })
      : [],
  )
  const waiting = round.unpaired.filter((id) => !resting.includes(id))
  return [
    ...settled,
    ...naming('round.byeFor', round.byes),
    ...naming('round.resting', round.turn ? [] : resting),
    ...naming('seating.unpaired', waiting),
  ]
}

async function recordResult(
  path: string,
  round: number,
  table: number,
  first: number,
  second: number,
): Promise<Result<Report>> {
  const saved = await changeCampaign(path, (campaign) => {
    const battle = findTable(campaign, round, table)
    if (!battle.ok) return battle
    const battleId = battle.value.id
    return ok({
      type: 'recordResult',
      battleId,
      result: { kind: 'scores', scores: [first, second] },
    })
  })
  if (!saved.ok) return saved
  for (const { told } of misfitsOf(saved.value.campaign)) warn(told)
  return ok(sentence(saved.value.summary))
}

async function standings(path: string): Promise<Result<Report>> {
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const { campaign } = ledger.value
  const state = stateAfter(campaign)
  const listed = everyTrack(campaign).filter((track) => track.id !== POINTS && isOfAPlayer(track))
  const shown = listed.filter((track) => campaign.tracks.includes(track))
  const lines = standingsOf(campaign).map((standing) => {
    const { rank, player, points, played, won, drawn, lost, byes } = standing
    const { opponents, difference, scored } = standing.tieBreaks
    const dropped = player.dropped ?? false
    const tieBreaks = { opponents, difference, scored }
    const tracks = Object.fromEntries(listed.map((it) => [it.id, state.valueFor(player, it)]))
    const record = { played, won, drawn, lost, byes }
    return { rank, player: player.name, points, ...record, dropped, tieBreaks, tracks }
  })
  const columns = ['rank', 'player', 'points', 'played', 'won', 'drawn', 'lost', 'byes'] as const
  const text = table(
    [
      ...columns.map((column) => t(`standings.${column}`)),
      ...shown.map(({ name }) => words.text(name)),
    ],
    lines.map((line) => [
      ...columns.map((column) => line[column]),
      ...shown.map(({ id }) => line.tracks[id] ?? 0),
    ]),
  )
  const teams = teamStandings(campaign, standingsOf(campaign)).map(({ rank, team, points }) => ({
    rank,
    team: team.name,
    points,
  }))
  const teamTable = table(
    [t('standings.rank'), t('players.team'), t('standings.points')],
    teams.map(({ rank, team, points }) => [rank, team, points]),
  )
  return ok({
    text: teams.length > 0 ? `${text}\n\n${teamTable}` : text,
    json: { standings: lines, teams },
  })
}

async function forecast(path: string, { rounds }: { rounds?: number }): Promise<Result<Report>> {
  const ledger = await readCampaign(path)
  if (!ledger.ok) return ledger
  const { campaign } = ledger.value
  const lastRound = rounds ?? Math.max(campaign.plannedRounds, campaign.rounds.length)
  if (lastRound > LIMITS.rounds) return refuse('round.tooMany', { limit: LIMITS.rounds })
  if (campaign.players.length === 0) return refuse('round.needsPlayers')
  const leftOut = leftOutOfForecast(campaign).map(words.tell)
  const { titles, seasons, margin, runaway } = forecastOf(campaign, lastRound)
  const lines = titles.map(({ playerId, chance }) => ({
    player: playerOf(campaign, playerId).name,
    title: chance,
  }))
  const text = [
    table(
      [t('standings.player'), t('forecast.title', { round: lastRound })],
      lines.map(({ player, title }) => [player, words.percent(title)]),
    ),
    t('forecast.margin', { seasons, margin: Math.round(1000 * margin) / 10 }),
    ...(leftOut.length > 0 ? [t('forecast.leftOut.title'), ...leftOut] : []),
  ].join('\n')
  return ok({ text, json: { forecast: lines, seasons, margin, runaway, leftOut } })
}
