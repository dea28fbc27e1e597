/** The test that any loss calls for, and what follows from it. */
import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { unitOf } from '../field'
import { flag } from '../procedure'
import { stepsFor } from '../step'
import { effortFault, effortSchema, settleEffort, standingFor } from './effort'
import { testRoll, type TestResult } from './procedures'
import {
  bearingOf,
  setMelee,
  worseMarker,
  type Marker,
  type Morale,
  type MoraleUnit,
} from './state'

const EARNED: Partial<Record<TestResult, Marker>> = { 'fall-back': 'D1', flee: 'D2', rout: 'rout' }

interface Ground {
  builtUp: boolean
  bridge: boolean
}

export const moraleTest = stepsFor<Morale>()({
  input: effortSchema.extend({
    builtUp: flag,
    bridge: flag,
    /** If this is left out, the desk goes by what it has noted. */
    inMelee: z.boolean().optional(),
  }),
  due: ({ state }) => state.testsDue.length > 0,
  fault(morale, input) {
    const fault = effortFault(morale, input)
    if (fault || morale.state.testsDue.includes(input.unitId)) return fault
    return say('morale.fault.noTestDue', { unit: unitOf(morale.field, input.unitId).name })
  },
  roll: (morale, input) =>
    testRoll('morale', standingFor(morale, input), morale.state.options.moraleTables, input.unitId),
  apply(morale, { input, outcome }) {
    const { state, field } = morale
    const unit = unitOf(field, input.unitId)
    const result = say(`morale.result.${outcome.result}`)
    state.testsDue = state.testsDue.filter((id) => id !== unit.id)
    if (input.inMelee !== undefined && field.edition > 1) setMelee(morale, unit, input.inMelee)
    return [
      say('morale.account.tests', { unit: unit.name, result }),
      ...settleEffort(morale, input, outcome),
      ...react(morale, unit, outcome.result, input),
    ]
  },
})

function react(morale: Morale, unit: MoraleUnit, result: TestResult, ground: Ground): Message[] {
  const bearing = bearingOf(morale, unit)
  const earned = EARNED[result]
  const keeps = (marker: Marker): Message =>
    say('morale.account.keeps', { marker: say(`morale.mark.${marker}`) })
  if (!earned) {
    const held = bearing.marker
    const told = hold(morale, unit)
    return [held ? keeps(held) : told]
  }

  const told = [say(`morale.account.${result}`)]
  bearing.marker = worseMarker(bearing.marker, earned)
  told.push(
    bearing.marker === earned ? say(`morale.account.gets.${earned}`) : keeps(bearing.marker),
  )
  const squeeze = squeezeOn(bearing.formation, ground)
  if (squeeze && result !== 'rout') told.push(say(`morale.account.column.${squeeze}`))
  if (squeeze ?? result === 'rout') bearing.formation = 'column'
  // Reading: a unit that gives ground has left its melee.
  if (bearing.inMelee) told.push(say('morale.account.breaksOff'))
  setMelee(morale, unit, false)
  return told
}

/** A unit that holds in a melee stays disordered. Reading: outside one, it is in order again. */
function hold(morale: Morale, unit: MoraleUnit): Message {
  const bearing = bearingOf(morale, unit)
  if (bearing.inMelee && morale.field.edition > 1) {
    bearing.shaken = true
    return say('morale.account.holdInMelee')
  }
  if (!morale.state.options.moraleDisorderLasts) return say('morale.account.hold')
  bearing.marker ??= 'D1'
  return say('morale.account.holdInDisorder')
}

/** Streets force any formation into column; a bridge, only a line or open order. */
function squeezeOn(formation: string, { builtUp, bridge }: Ground): keyof Ground | undefined {
  if (builtUp && formation !== 'column') return 'builtUp'
  return bridge && (formation === 'line' || formation === 'open') ? 'bridge' : undefined
}
