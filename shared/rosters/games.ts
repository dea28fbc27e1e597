/** The game that a campaign's lists are written for. */
export const GAMES = [
  'old-world',
  'legion',
  'warmaster',
  'confrontation',
  'napoleonic',
  'other',
] as const
export type Game = (typeof GAMES)[number]
