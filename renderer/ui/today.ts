/** The local date, as `2026-03-14`. Sweden writes its dates that way. */
export function today(): string {
  return new Date().toLocaleDateString('sv')
}
