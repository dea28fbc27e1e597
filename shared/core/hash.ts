/** FNV-1a, 32 bits. */
export function hash(text: string, start = 0x811c9dc5): number {
  let state = start
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193)
  }
  return state
}

/** A short name for some JSON, which two different values are most unlikely to share. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value)
  return [hash(text), hash(text, text.length)].map((half) => (half >>> 0).toString(36)).join('')
}
