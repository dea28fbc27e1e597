import { say, type Message } from '../../core/message'
import {
  everyUnit,
  findUnit,
  isInPlay,
  isPresent,
  membersOf,
  type Field,
  type FieldUnit,
} from '../field'
import type { Situation } from '../step'
import { foreseenMoon, type NightOptions } from './options'
import { TORCH_INCHES, type Moon, type Sky } from './procedures'
import type { NightTraits } from './traits'

export interface NightState {
  options: NightOptions
  moon?: Moon
  /** Morrslieb's 2D6. */
  omen?: number
  /** The last sight that each unit rolled, and in which turn. */
  sight: Record<string, { turn: number; inches: number }>
  /** The unit that has just rolled on its own, from which the desk moves on. */
  lastToRoll?: string
  doused: string[]
  /** The turn in which a unit last gave its move to its torches. */
  tended: Record<string, number>
  /** Within 12″ of a light. */
  nearLight: string[]
}

export type Night = Situation<NightState, NightTraits>
export type NightUnit = FieldUnit<NightTraits>

export function startNight(field: Field, options: NightOptions): NightState {
  return {
    options,
    moon: foreseenMoon(options, field.day),
    sight: {},
    doused: [],
    tended: {},
    nearLight: [],
  }
}

export function skyOf({ moon = 'gibbous', options }: NightState): Sky {
  return { moon, darkNewMoon: options.nightDarkNewMoon }
}

/** The units that see and are seen as one. A character is part of its unit while that lasts. */
export function formations({ field }: Night): NightUnit[] {
  const hasHost = ({ attachedTo }: NightUnit): boolean => {
    const host = findUnit(field, attachedTo ?? '')
    return host !== undefined && isInPlay(field, host)
  }
  return everyUnit(field).filter((unit) => isPresent(field, unit) && !hasHost(unit))
}

/** A luminescent model carries a torch that cannot be doused, and one lit model lights its unit. */
export function glows({ field }: Night, unit: NightUnit): boolean {
  return membersOf(field, unit.id).some(
    (member) => member.traits.luminescent && isInPlay(field, member),
  )
}

export function isAflame(night: Night, unit: NightUnit): boolean {
  return (unit.traits.torches && !night.state.doused.includes(unit.id)) || glows(night, unit)
}

export function isLit(night: Night, unit: NightUnit): boolean {
  return isAflame(night, unit) || night.state.nearLight.includes(unit.id)
}

/** For a unit using classic vision, difficult terrain is dangerous. */
export function stumbles(night: Night, unit: NightUnit): boolean {
  return unit.traits.vision === 'classic' && !isAflame(night, unit)
}

/** Undefined until the unit has rolled for this turn. */
export function sightOf(night: Night, unit: NightUnit): number | undefined {
  if (isAflame(night, unit)) return TORCH_INCHES
  const rolled = night.state.sight[unit.id]
  return rolled?.turn === night.field.turn ? rolled.inches : undefined
}

export function yetToRoll(night: Night): NightUnit[] {
  return formations(night).filter((unit) => sightOf(night, unit) === undefined)
}

/** The unit that follows, in the rosters' order, the one that has just rolled. */
export function nextToRoll(night: Night): NightUnit | undefined {
  const [units, waiting] = [formations(night), yetToRoll(night)]
  const last = units.findIndex(({ id }) => id === night.state.lastToRoll)
  const hasBegun = night.state.sight[night.state.lastToRoll ?? '']?.turn === night.field.turn
  return waiting.find((unit) => hasBegun && units.indexOf(unit) > last) ?? waiting[0]
}

/** The roll that must be made before play goes on. The moons wait until it is known who plays first. */
export function rollDue(night: Night): 'moon' | 'morrslieb' | 'sight' | undefined {
  const { state, field } = night
  if (field.turn === 0) return undefined
  if (!state.moon) return 'moon'
  if (state.options.nightMorrslieb && state.omen === undefined) return 'morrslieb'
  return yetToRoll(night).length > 0 ? 'sight' : undefined
}

export function marksOn(night: Night, unit: NightUnit): Message[] {
  if (!formations(night).includes(unit)) return []
  const inches = sightOf(night, unit)
  return [
    ...(isLit(night, unit) ? [say('night.lit')] : []),
    ...(inches === undefined ? [] : [say('count.inches', { inches })]),
  ]
}
