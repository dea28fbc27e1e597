/** The local time with no zone, as `2026-03-14T20:30:00`: a club's evening has one date. */
export function localNow(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19)
}

export function localToday(): string {
  return localNow().slice(0, 10)
}
