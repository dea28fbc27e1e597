import { z } from 'zod'
import { unique } from './lists'
import { isMessage, say, type Message } from './message'
import { ok, refuse, type Result } from './result'

type Issue = z.core.$ZodIssue

/** Any schema. To match one against `z.ZodType` instead, TypeScript compares all its methods. */
export type AnySchema<Output = unknown, Input = unknown> = z.core.$ZodType<Output, Input>

/** Checks a value against a schema; a refusal names the first fault and its place. */
export function validate<Schema extends AnySchema>(
  schema: Schema,
  value: unknown,
): Result<z.output<Schema>> {
  // Compiling a parser for each shape takes longer than it saves, even on the largest campaign.
  const parsed = z.safeParse(schema, value, { reportInput: true, jitless: true })
  if (parsed.success) return ok(parsed.data)
  const [issue] = parsed.error.issues
  if (!issue) return refuse('input.invalid')
  const cause = explain(issue)
  if (issue.path.length === 0) return { ok: false, refusal: cause }
  return refuse('input.atField', { place: formatPath(issue.path), cause })
}

/** Adds a check on the whole of a value, whose fault `validate` then gives in its own words. */
export function faultless<Schema extends z.ZodType>(
  schema: Schema,
  faultOf: (value: z.output<Schema>) => Message | undefined,
): Schema {
  return schema.check(({ value, issues }) => {
    const cause = issues.length === 0 && faultOf(value)
    if (cause) issues.push({ code: 'custom', input: value, params: { cause } })
  })
}

/** A list in which a repeat means nothing. Parsing drops repeats, so none is ever stored. */
export function setOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).overwrite(unique)
}

export function formatPath(path: PropertyKey[]): string {
  return path
    .map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`))
    .join('')
    .replace(/^\./, '')
}

function explain(issue: Issue): Message {
  if (issue.input === undefined) return say('input.missing')
  switch (issue.code) {
    case 'invalid_type':
      return wrongType(issue.expected, issue.input)
    case 'too_small':
      return tooSmall(issue)
    case 'too_big':
      return tooBig(issue)
    case 'invalid_value':
      return say('input.notOneOf', {
        found: quote(issue.input),
        choices: issue.values.map(String).join(', '),
      })
    case 'unrecognized_keys':
      return say('input.unknownFields', { fields: issue.keys })
    case 'custom':
      return isMessage(issue.params?.cause) ? issue.params.cause : say('input.invalid')
    default:
      return say('input.invalid')
  }
}

function wrongType(expected: string, input: unknown): Message {
  const found = quote(input)
  const isQuotedNumber = typeof input === 'string' && /^-?\d+(\.\d+)?$/.test(input)
  if (expected === 'number' && isQuotedNumber) return say('input.quotedNumber', { found })
  if (expected === 'number') return say('input.notANumber', { text: found })
  if (expected === 'int') return say('input.notWhole', { found })
  if (expected === 'boolean') return say('input.notYesOrNo', { found })
  if (expected === 'string') return say('input.notText', { found })
  if (expected === 'array' || expected === 'tuple') return say('input.notAList', { found })
  return say('input.notAGroup', { found })
}

function tooSmall(issue: z.core.$ZodIssueTooSmall): Message {
  const limit = Number(issue.minimum)
  if (issue.origin === 'string') return say('input.emptyText')
  if (issue.origin === 'array') return say('input.tooFew', { limit })
  return say('input.tooSmall', { limit, found: Number(issue.input) })
}

function tooBig(issue: z.core.$ZodIssueTooBig): Message {
  const limit = Number(issue.maximum)
  if (issue.origin === 'string') return say('input.tooLong', { limit })
  if (issue.origin === 'array') return say('input.tooMany', { limit })
  return say('input.tooBig', { limit, found: Number(issue.input) })
}

function quote(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value)
  return text.length > 40 ? `${text.slice(0, 40)}…` : text
}

/** A fault in one part of a larger value, with the path that leads to that part. */
export function faultAt(path: PropertyKey[], cause: Message): Message {
  return say('input.atField', { place: formatPath(path), cause })
}
