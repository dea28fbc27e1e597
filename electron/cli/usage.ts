/** Commander in the user's language, with our exit statuses. */
import { Command, Option, type CommanderError } from 'commander'
import { say, type Message } from '../../shared/core/message'
import { parseNumber } from '../../shared/core/numbers'
import type { Result } from '../../shared/core/result'
import { LANGUAGES } from '../../shared/locales/languages'
import { warn, words, type Report } from './terminal'

export const EXIT = { done: 0, refused: 1, usage: 2 } as const

const { t, tell } = words

/** Wrong usage that the parser cannot see by itself. */
export class UsageError extends Error {
  constructor(readonly fault: Message) {
    super(fault.key)
  }
}

export function createProgram(version: string): Command {
  const titles: Record<string, string> = {
    'Usage:': t('cli.title.usage'),
    'Arguments:': t('cli.title.arguments'),
    'Options:': t('cli.title.options'),
    'Global Options:': t('cli.title.globalOptions'),
    'Commands:': t('cli.title.commands'),
  }
  return new Command('bivouac')
    .description(t('app.tagline'))
    .version(version, '--version', t('cli.option.version'))
    .helpOption('-h, --help', t('cli.option.help'))
    .helpCommand('help [command]', t('cli.option.help'))
    .option('--json', t('cli.option.json'))
    .addOption(choice('--lang', LANGUAGES, t('cli.option.lang')))
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => titles[title] ?? title })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
}

export function choice(flag: string, choices: readonly string[], help: string): Option {
  return new Option(`${flag} <${choices.join('|')}>`, help).argParser((found) =>
    oneOf(flag, choices, found),
  )
}

export function oneOf<Choice extends string>(
  flag: string,
  choices: readonly Choice[],
  found: string,
): Choice {
  const chosen = choices.find((each) => each === found)
  if (chosen) return chosen
  const cause = say('input.notOneOf', { found, choices: choices.join(', ') })
  throw new UsageError(say('input.at', { place: flag, cause }))
}

export function wholeNumber(
  place: string,
  least = Number.MIN_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const found = /^[+-]?\d{1,15}$/.test(text.trim()) ? Number(text) : undefined
    if (found !== undefined && found >= least) return found
    const cause =
      found === undefined
        ? say('input.notWhole', { found: text })
        : say('input.tooSmall', { found, limit: least })
    throw new UsageError(say('input.at', { place, cause }))
  }
}

export function anyNumber(place: string): (text: string) => number {
  return (text) => {
    const number = parseNumber(text)
    if (number.ok) return number.value
    throw new UsageError(say('input.at', { place, cause: number.refusal }))
  }
}

/** Wraps a command's work: prints its report as text or JSON, or its refusal. */
export function reporting<Args extends unknown[]>(
  work: (...args: Args) => Result<Report> | Promise<Result<Report>>,
): (this: Command, ...args: Args) => Promise<void> {
  return async function (...args) {
    const result = await work(...args)
    if (!result.ok) {
      warn(result.refusal)
      process.exitCode = EXIT.refused
      return
    }
    const { json } = this.optsWithGlobals<{ json?: boolean }>()
    const output = json
      ? JSON.stringify(result.value.json, null, result.value.isOneLine ? 0 : 2)
      : result.value.text
    if (output !== '') process.stdout.write(`${output}\n`)
  }
}

/** Commander words its errors in English; the name in quotes is all that they add to the code. */
export function explainMisuse({ code, message }: CommanderError): string {
  const name = /'([^']*)'/.exec(message)?.[1] ?? ''
  const faults: Record<string, Message> = {
    'commander.missingArgument': say('usage.missing', { name }),
    'commander.missingMandatoryOptionValue': say('usage.missing', { name }),
    'commander.optionMissingArgument': say('usage.needsValue', { name }),
    'commander.unknownOption': say('usage.unknownOption', { name }),
    'commander.unknownCommand': say('usage.unknownCommand', { name }),
    'commander.excessArguments': say('usage.tooManyArguments'),
    'commander.conflictingOption': say('usage.conflict', { name }),
  }
  const fault = faults[code]
  return fault ? tell(fault) : message
}
