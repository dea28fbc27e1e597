/** There, to focus a field unasked is to bring up the keyboard over the page. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches
}
