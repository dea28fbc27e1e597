import { randomInt } from 'node:crypto'
import { createInterface } from 'node:readline'
import { Option, type Command } from 'commander'
import Fraction from 'fraction.js'
import { askRules, questionSchema, type Answer } from '../../shared/battle/ask-rules'
import { PROCEDURES } from '../../shared/battle/referees'
import { isRecord, parseJson } from '../../shared/core/json'
import { isMessage, say } from '../../shared/core/message'
import { allOf, ok, refuse, type Result } from '../../shared/core/result'
import { validate } from '../../shared/core/validate'
import { approximately } from '../../shared/dice/odds'
import { table, words, type Report } from './terminal'
import { reporting, UsageError, wholeNumber } from './usage'

const { t, tell } = words

interface RulesOptions {
  input?: string
  dice?: string
  seed?: number
  odds?: boolean
  batch?: boolean
}

export function addRulesCommand(program: Command): void {
  const report = reporting(ask)
  program
    .command('rules [name]')
    .description(t('cli.command.rules'))
    .option('--input <json>', t('cli.option.input'))
    .addOption(new Option('--dice <3,5>', t('cli.option.dice')).conflicts(['seed', 'odds']))
    .option('--seed <n>', t('cli.option.seed'), wholeNumber('--seed'))
    .addOption(new Option('--odds', t('cli.option.odds')).conflicts('seed'))
    .addOption(
      new Option('--batch', t('cli.option.batch')).conflicts(['input', 'dice', 'seed', 'odds']),
    )
    .action(function (name: string | undefined, options: RulesOptions) {
      if (options.batch && name) throw new UsageError(say('usage.tooManyArguments'))
      return options.batch ? answerEachLine() : report.call(this, name, options)
    })
}

function ask(procedure: string | undefined, options: RulesOptions): Result<Report> {
  if (procedure === undefined) {
    if (Object.keys(options).length > 0) {
      throw new UsageError(say('usage.missing', { name: 'name' }))
    }
    return ok(listProcedures())
  }
  const input = parseJson(options.input ?? '{}')
  if (!input.ok) return refuse('input.at', { place: '--input', cause: input.refusal })
  const dice = options.dice === undefined ? ok(undefined) : readDice(options.dice)
  if (!dice.ok) return dice
  const { odds, seed = randomInt(2 ** 31) } = options
  const answer = askRules({ procedure, input: input.value, dice: dice.value, seed, odds })
  return answer.ok ? ok({ text: asText(answer.value), json: asJson(answer.value) }) : answer
}

function readDice(text: string): Result<number[]> {
  const faces = text.split(/[\s,;]+/).filter(Boolean)
  const read = (face: string, index: number): Result<number> =>
    /^\d$/.test(face) ? ok(Number(face)) : refuse('dice.notAFace', { place: index + 1, face })
  return allOf(faces.map(read))
}

function listProcedures(): Report {
  const procedures = Object.entries(PROCEDURES).map(([name, { fields }]) => ({
    name,
    about: tell(say(`procedure.${name.replace('.', '-')}`)),
    input: fields,
  }))
  const headers = [t('cli.procedure'), t('cli.does'), t('cli.input')]
  const rows = procedures.map(({ name, about, input }) => [name, about, input.join(', ')])
  return { text: table(headers, rows), json: { procedures } }
}

async function answerEachLine(): Promise<void> {
  let line = 0
  for await (const text of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    line += 1
    // `trim` also takes off a byte-order mark.
    if (text.trim() === '') continue
    const json = parseJson(text.trim())
    const question = json.ok ? validate(questionSchema, json.value) : json
    const answer = question.ok ? askRules(question.value) : question
    const reply = answer.ok ? asJson(answer.value) : { error: tell(answer.refusal), line }
    process.stdout.write(`${JSON.stringify(reply)}\n`)
  }
}

function asJson(answer: Answer): object {
  if (!('odds' in answer)) return { dice: answer.dice, outcome: worded(answer.outcome) }
  return { odds: answer.odds.map(({ outcome, p }) => ({ outcome: worded(outcome), p })) }
}

/** An outcome's fields, with any reason or warning put into words. */
function worded(outcome: unknown): Record<string, unknown> {
  const fields = Object.entries(isRecord(outcome) ? outcome : { outcome })
  return Object.fromEntries(
    fields.map(([name, value]) => [name, isMessage(value) ? tell(value) : value]),
  )
}

function asText(answer: Answer): string {
  if (!('odds' in answer)) {
    const dice = answer.dice.length > 0 ? [t('cli.dice', { dice: answer.dice.join(' ') })] : []
    return [...dice, inline(answer.outcome)].join('\n')
  }
  const rows = answer.odds.map(({ outcome, p }) => [
    inline(outcome),
    words.percent(approximately(new Fraction(p))),
    p,
  ])
  return table([t('cli.outcome'), t('dice.chance'), t('cli.exactly')], rows)
}

function inline(outcome: unknown): string {
  const fields = Object.entries(worded(outcome))
  const spelt = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value)
  return fields.map(([name, value]) => `${name}: ${spelt(value)}`).join(', ')
}
