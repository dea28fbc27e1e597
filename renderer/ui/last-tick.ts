/** A tick box or a radio button changes before the campaign does, and must go back if that never does. */
let justTicked: HTMLInputElement | undefined

window.addEventListener(
  'change',
  ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !['checkbox', 'radio'].includes(target.type)) {
      return
    }
    justTicked = target
    setTimeout(() => (justTicked = undefined))
  },
  { capture: true },
)

/** Gives the function that takes back the tick being handled now, if one is. */
export function lastTick(): (() => void) | undefined {
  const box = justTicked
  if (!box) return undefined
  // Vue keeps the attribute on the button that the campaign has chosen.
  const chosen =
    box.type === 'radio' &&
    document.querySelector<HTMLInputElement>(`[name="${box.name}"][checked]`)
  if (chosen) return () => void (chosen.checked = true)
  const was = !box.checked
  return () => void (box.checked = was)
}
