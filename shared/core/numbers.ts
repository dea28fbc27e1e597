import { ok, refuse, type Result } from './result'

const PLAIN = /^[+-]?\d+([.,]\d+)?$/
/** As a spreadsheet shows a number in a narrow column. */
const SCIENTIFIC = /^[+-]?\d([.,]\d+)?E[+-]\d\d$/i
const SPACED_THOUSANDS = /^[+-]?\d{1,3}([ '’]\d{3})+([.,]\d+)?$/
/** With both marks, or one twice, only one reading is left: "1,250.5", "1.250,5", "1,000,000". */
const MARKED_THOUSANDS =
  /^[+-]?[1-9]\d{0,2}(?<mark>[.,])\d{3}(\k<mark>\d{3})*((?!\k<mark>)[.,]\d+)?$/
/** "1,250" is over a thousand in English, and one and a quarter in French. */
const EITHER_THOUSANDS_OR_DECIMAL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/
/** Only these are narrowed: normalizing the whole text would read "10²" as 102. */
const FULL_WIDTH = /[＋-９]/g

export function withNarrowDigits(text: string): string {
  return text.replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'))
}

/** Reads a number as people type it in either language: "1 250", "12,5", "−3", "450 pts". */
export function parseNumber(typed: string, { whole = false } = {}): Result<number> {
  const number = whole ? parseAmount(typed) : parseFigures(typed, false)
  return number.ok && whole && !Number.isInteger(number.value)
    ? refuse('input.notWhole', { found: typed.trim() })
    : number
}

/** For what nobody counts in thousandths, so that "1,250" has only one reading. */
export function parseAmount(typed: string): Result<number> {
  return parseFigures(typed, true)
}

function parseFigures(typed: string, hasNoThousandths: boolean): Result<number> {
  const text = withNarrowDigits(typed)
    .replace(/\s+/g, ' ')
    .replace(/(pts?|points?)\.? ?$/i, '')
    .replace('−', '-')
    .trim()
  if (!hasNoThousandths && EITHER_THOUSANDS_OR_DECIMAL.test(text)) {
    return refuse('input.ambiguousNumber', { text, whole: text.replace(/[.,]/, '') })
  }
  const mark = MARKED_THOUSANDS.exec(text)?.groups?.mark
  if (mark) return ok(Number(text.replaceAll(mark, '').replace(',', '.')))
  if (![PLAIN, SPACED_THOUSANDS, SCIENTIFIC].some((form) => form.test(text))) {
    return refuse('input.notANumber', { text: typed })
  }
  // Adding 0 turns "-0" into 0, which is what JSON would store.
  return ok(Number(text.replace(/[ '’]/g, '').replace(',', '.')) + 0)
}

/** Drops the float noise of sums such as 0.1 + 0.2, so that equal figures compare equal. */
export function withoutNoise(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}

/** How many whole times a step fits in a value, so that 0.3 holds three steps of 0.1. */
export function wholeTimes(value: number, step: number): number {
  return Math.trunc(withoutNoise(value / step))
}
