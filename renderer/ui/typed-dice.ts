/** The top row of a French keyboard gives these without Shift. */
const AZERTY_DIGITS = '&é"\'(-'

/** One die a digit, whatever stands between them. */
export function typedDice(text: string): number[] {
  return Array.from(
    text.replace(/\D/g, (sign) => String(AZERTY_DIGITS.indexOf(sign) + 1 || '')),
    Number,
  )
}
