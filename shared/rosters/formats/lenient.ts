import { z } from 'zod'

/** Builders leave an array out, or write null for it. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? [])
}

/** A number that may be absent, or written as text: XML has no other, and form fields leak it. */
export const looseNumber: z.ZodType<number | undefined> = z
  .preprocess(numberFromText, z.number().nullish())
  .optional()
  .transform((value) => value ?? undefined)

function numberFromText(value: unknown): unknown {
  if (typeof value !== 'string') return value
  if (value.trim() === '') return undefined
  const number = Number(value.replace(',', '.'))
  return Number.isFinite(number) ? number : value
}

/** Text that may be absent, or have been saved as a number (a list named 2000). */
export const looseText: z.ZodType<string | undefined> = z
  .union([z.string(), z.number().transform(String)])
  .nullish()
  .transform((value) => value ?? undefined)

export const looseFlag: z.ZodType<boolean> = z
  .unknown()
  .optional()
  .transform((value) => (typeof value === 'string' ? /^(true|1)$/i.test(value) : Boolean(value)))
