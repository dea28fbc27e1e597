/**
 * A double click, or Enter held down, makes one change. The second press would otherwise land on
 * whatever the first has put in its place, such as the next player's turn.
 */
export function useSinglePresses(
  revision: () => number | undefined,
  isSending: () => boolean,
): void {
  let atFirstPress: number | undefined

  function guard(event: Event, isRepeat: boolean): void {
    if (!isRepeat) return void (atFirstPress = revision())
    const isMeantToRepeat =
      event.target instanceof Element && event.target.closest('[data-repeats]')
    if (isMeantToRepeat || (!isSending() && revision() === atFirstPress)) return
    event.preventDefault()
    event.stopPropagation()
  }

  const first = { capture: true }
  // A click that the keyboard makes has no count, and is left to the key's own guard.
  window.addEventListener(
    'click',
    (event) => event.detail > 0 && guard(event, event.detail > 1),
    first,
  )
  window.addEventListener(
    'keydown',
    (event) =>
      /^(Enter|[a-z])$/.test(event.key) &&
      !event.ctrlKey &&
      !event.metaKey &&
      guard(event, event.repeat),
    first,
  )
}
