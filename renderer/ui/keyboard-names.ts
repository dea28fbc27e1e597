/** A hint is written for a PC's keyboard. A Mac has other keys in the same roles. */
export function forThisKeyboard(hint: string, platform = navigator.userAgent): string {
  return platform.includes('Macintosh')
    ? hint.replace(/\bCtrl\b/g, '⌘').replace(/\bAlt\b/g, '⌥')
    : hint
}
