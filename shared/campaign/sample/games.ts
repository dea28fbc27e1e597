/** The games that have a sample. Kept apart so that the window need not load the samples. */
export const SAMPLE_GAMES = ['old-world', 'napoleonic'] as const
export type SampleGame = (typeof SAMPLE_GAMES)[number]
