/** The top row of a French keyboard gives these for 0 to 9 without Shift. */
const AZERTY_DIGITS = 'à&é"\'(-è_ç'

/** The digits of what was typed, whatever stands between them. */
export function typedDigits(text: string): string {
  return text.replace(/\D/g, (sign) =>
    AZERTY_DIGITS.includes(sign) ? String(AZERTY_DIGITS.indexOf(sign)) : '',
  )
}

/** One die a digit, for a pool of six-sided dice. */
export function typedDice(text: string): number[] {
  return Array.from(typedDigits(text), Number)
}
