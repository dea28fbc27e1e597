/** The commands that take in what others have done: their results, and their copy of the campaign. */
import type { Command } from 'commander'
import { MERGE_SIDES, NO_CHOICES, type MergeChoices } from '../../shared/campaign/merge/choices'
import type { Campaign } from '../../shared/campaign/model/schema'
import { DATE_ORDERS, type DateOrder } from '../../shared/campaign/reported/dates'
import type { ResultsPlan } from '../../shared/campaign/reported/plan'
import type { PlannedLine } from '../../shared/campaign/reported/planned-line'
import { newMisfits } from '../../shared/campaign/reports/knock-on'
import { LIMITS } from '../../shared/core/limits'
import { inSequence, say, type Message } from '../../shared/core/message'
import { allOf, ok, refuse, type Result } from '../../shared/core/result'
import type { PlainContent } from '../../shared/rosters/read-lists'
import { LIST_TOO_LARGE } from '../../shared/rosters/roster'
import { CampaignFile } from '../storage/campaign-file'
import { inFile, onDisk } from '../storage/faults'
import { readAtMost, readStreamAtMost } from '../storage/read-file'
import { changeCampaign, openSession } from './campaign-access'
import { sentence, warn, words, type Report } from './terminal'
import { choice, reporting } from './usage'

const { t } = words

interface ResultsOptions {
  addPlayers?: boolean
  dates?: DateOrder
}

export function addOtherHandsCommands(program: Command): void {
  program
    .command('results <file> <text>')
    .description(t('cli.command.results'))
    .option('--add-players', t('cli.option.addPlayers'))
    .addOption(choice('--dates', DATE_ORDERS, t('cli.option.dates')))
    .action(reporting(recordResults))

  program
    .command('merge <file> <other>')
    .description(t('cli.command.merge'))
    .addOption(choice('--prefer', MERGE_SIDES, t('cli.option.prefer')))
    .option('--join', t('cli.option.join'))
    .action(reporting(merge))
}

async function readResultsFile(path: string): Promise<Result<PlainContent>> {
  const limit = [LIMITS.listBytes, LIST_TOO_LARGE] as const
  const bytes = await onDisk(() =>
    path === '-' ? readStreamAtMost(process.stdin, ...limit) : readAtMost(path, ...limit),
  )
  const { readPlainContent } = await import('../../shared/rosters/read-lists')
  return inFile(path, bytes.ok ? readPlainContent(bytes.value) : bytes)
}

async function recordResults(
  path: string,
  textPath: string,
  { addPlayers, dates }: ResultsOptions,
): Promise<Result<Report>> {
  const content = await readResultsFile(textPath)
  if (!content.ok) return content
  const { reportsIn, sourcesIn } = await import('../../shared/campaign/reported/source')
  const { answersAddingEveryone, planResults } = await import('../../shared/campaign/reported/plan')
  let lines: PlannedLine[] = []
  function plan(campaign: Campaign, found: PlainContent): Result<ResultsPlan> {
    const reports = inFile(
      textPath,
      allOf(sourcesIn(found, campaign).map((it) => reportsIn(it, campaign, dates))),
    )
    if (!reports.ok) return reports
    const asked = planResults(campaign, reports.value.flat())
    return ok(
      addPlayers
        ? planResults(campaign, reports.value.flat(), answersAddingEveryone(asked.lines))
        : asked,
    )
  }
  const saved = await changeCampaign(path, (campaign) => {
    const planned = plan(campaign, content.value)
    if (!planned.ok) return planned
    lines = planned.value.lines.filter(({ status }) => status !== 'talk')
    const doubts = lines.filter(({ status }) => status === 'doubt')
    for (const doubt of doubts) warn(describeLine(doubt))
    if (doubts.length > 0) return refuse('reported.inDoubt', { count: doubts.length })
    if (lines.length === 0) return refuse('reported.none')
    return ok(planned.value.command ?? { type: 'recordReported', games: [], cells: [] })
  })
  if (!saved.ok) return saved
  const { before, campaign, summary } = saved.value
  newMisfits(before, campaign).forEach(warn)
  const { text, json } = sentence(summary, {
    lines: lines.map(({ report, status, takenFor }) => ({
      line: report.line,
      status,
      game: takenFor.map(words.tell).join('; '),
    })),
  })
  return ok({ text: [...lines.map((it) => words.tell(describeLine(it))), text].join('\n'), json })
}

function describeLine({ report, status, takenFor, note, questions }: PlannedLine): Message {
  const open = questions.flatMap(({ asked, answer }) => (answer ? [] : asked))
  const [first = say('app.text', { text: '' }), ...others] = [...(note ? [note] : []), ...open]
  const what = takenFor[0] && status !== 'doubt' ? inSequence(takenFor[0], []) : report.text
  return say('reported.line', {
    line: report.line,
    what,
    status: say(`reported.status.${status}`),
    note: inSequence(first, others),
  })
}

async function merge(
  path: string,
  otherPath: string,
  { prefer, join }: Pick<MergeChoices, 'prefer'> & { join?: boolean },
): Promise<Result<Report>> {
  const session = await openSession(path)
  if (!session.ok) return session
  const other = await CampaignFile.open(otherPath)
  if (!other.ok) return other
  const { describeConflict } = await import('../../shared/campaign/merge/merge')
  const before = session.value.ledger.campaign
  let conflicts: Message[] = []
  const choices: MergeChoices = { ...NO_CHOICES, prefer, joins: join ? 'all' : [] }
  const merged = await session.value.merge(other.value.ledger, choices, (plan) => {
    conflicts = plan.conflicts.map(describeConflict)
    conflicts.forEach(warn)
    const isDecided = prefer ?? conflicts.length === 0
    if (isDecided && !join && !plan.changesNothing && plan.namesakes.length > 0) {
      warn(say('merge.keptApart', { names: plan.namesakes }))
    }
    return ok(undefined)
  })
  if (!merged.ok) return merged
  newMisfits(before, session.value.ledger.campaign).forEach(warn)
  return ok(sentence(merged.value, { conflicts: conflicts.map(words.tell) }))
}
