/** Apart from the samples themselves, which the window need not load. */
export const SAMPLE_GAMES = ['old-world', 'napoleonic'] as const
export type SampleGame = (typeof SAMPLE_GAMES)[number]
