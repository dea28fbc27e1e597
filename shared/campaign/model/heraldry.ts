import { leastBy } from '../../core/lists'
import { present } from '../../core/result'

/** Each colour is dark enough to carry a white emblem. */
export const COLOURS = {
  crimson: '#a8322d',
  azure: '#2b5f9e',
  forest: '#2f6b43',
  ochre: '#96690f',
  purple: '#6b4494',
  teal: '#177078',
  rust: '#b0531c',
  slate: '#4b5661',
  rose: '#a8406f',
  olive: '#66701f',
  navy: '#283570',
  umber: '#6b4630',
} as const
export type Colour = keyof typeof COLOURS
export const COLOUR_NAMES = Object.keys(COLOURS) as Colour[]

/** Thirteen emblems against twelve colours: 156 players go by before a pair repeats. */
export const EMBLEMS = [
  'chevron',
  'cross',
  'bend',
  'roundel',
  'saltire',
  'pale',
  'lozenge',
  'bars',
  'star',
  'quarters',
  'crescent',
  'pile',
  'tower',
] as const
export type Emblem = (typeof EMBLEMS)[number]

export interface Arms {
  colour: Colour
  emblem: Emblem
}

const ALL_ARMS: Arms[] = Array.from({ length: COLOUR_NAMES.length * EMBLEMS.length }, (_, at) => ({
  colour: present(COLOUR_NAMES[at % COLOUR_NAMES.length]),
  emblem: present(EMBLEMS[at % EMBLEMS.length]),
}))

/** The arms that the fewest players bear. */
export function freshArms(taken: readonly Arms[]): Arms {
  const bearers = new Map<string, number>()
  for (const { colour, emblem } of taken) {
    bearers.set(colour + emblem, (bearers.get(colour + emblem) ?? 0) + 1)
  }
  return present(leastBy(ALL_ARMS, ({ colour, emblem }) => bearers.get(colour + emblem) ?? 0))
}
