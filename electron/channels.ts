export const CHANNELS = {
  ask: 'bivouac:ask',
  /** Apart from `ask`, because only the preload script may name a path. */
  openDropped: 'bivouac:open-dropped',
  event: 'bivouac:event',
} as const
