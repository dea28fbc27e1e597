/** The local time with no zone, as `2026-03-14T20:30:00`: a club's evening has one date. */
export function localTime(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 19)
}

export function localNow(): string {
  return localTime(new Date())
}

export function localToday(): string {
  return localNow().slice(0, 10)
}
