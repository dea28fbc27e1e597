/** A tick box changes as it is clicked, before the campaign does, and has to go back if that never does. */
let justTicked: HTMLInputElement | undefined

window.addEventListener(
  'change',
  ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== 'checkbox') return
    justTicked = target
    setTimeout(() => (justTicked = undefined))
  },
  { capture: true },
)

/** Gives the function that takes back the tick being handled now, if one is. */
export function lastTick(): (() => void) | undefined {
  const box = justTicked
  const was = !box?.checked
  return box && ((): void => void (box.checked = was))
}
