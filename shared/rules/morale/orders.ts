/** The steps that need no die: rallying, changing formation, and noting a melee. */
import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { unitOf } from '../field'
import { playHasBegun, stepsFor } from '../step'
import { SQUARES } from './defensive-fire'
import { generalFault, spendPoints, troopFault } from './effort'
import {
  banOn,
  bearingOf,
  eased,
  isDisordered,
  setMelee,
  type Morale,
  type MoraleUnit,
} from './state'
import { FORMATIONS, type Formation } from './traits'

const step = stepsFor<Morale>()
const onUnit = z.object({ unitId: z.string() })

export function rallyBar(morale: Morale, unit: MoraleUnit): Message | undefined {
  const { marker, inMelee, shaken } = bearingOf(morale, unit)
  const facts = { unit: unit.name }
  if (morale.state.testsDue.includes(unit.id)) return say('morale.fault.testFirst', facts)
  if (!marker && !shaken) return say('morale.fault.inOrder', facts)
  if (marker === 'lasting') return say('morale.fault.lasting', facts)
  if (marker === 'rout' && morale.state.options.moraleRoutIsFinal) {
    return say('morale.fault.routIsFinal', facts)
  }
  return inMelee ? say('morale.fault.meleeGoesOn', facts) : undefined
}

export const rally = step({
  input: onUnit.extend({ generalId: z.string() }),
  due: playHasBegun,
  fault: (morale, { unitId, generalId }) =>
    troopFault(morale, unitId) ??
    rallyBar(morale, unitOf(morale.field, unitId)) ??
    generalFault(morale, unitId, { generalId, points: 1 }),
  apply(morale, { input: { unitId, generalId } }) {
    const unit = unitOf(morale.field, unitId)
    const bearing = bearingOf(morale, unit)
    const told = say(`morale.account.rallied.${bearing.marker ?? 'D1'}`, { unit: unit.name })
    bearing.marker &&= eased(bearing.marker)
    return [told, spendPoints(morale, generalId, 1)]
  },
})

/** Only regular infantry knows how to form square. */
export function formationsOpenTo({ traits }: MoraleUnit): Formation[] {
  const drilled = traits.kind === 'infantry' && traits.regular
  return FORMATIONS.filter((each) => drilled || !SQUARES.some((square) => square === each))
}

export function formationBar(morale: Morale, unit: MoraleUnit): Message | undefined {
  const facts = { unit: unit.name }
  if (isDisordered(morale, unit)) return say('morale.fault.disordered', facts)
  const hasMoved = banOn(bearingOf(morale, unit)) === 'noMove'
  return hasMoved ? say('morale.fault.hasMoved', facts) : undefined
}

/** A unit may change formation before the first turn too, as it deploys. */
export const changeFormation = step({
  input: onUnit.extend({ formation: z.enum(FORMATIONS) }),
  due: () => true,
  fault(morale, { unitId, formation }) {
    const fault = troopFault(morale, unitId)
    if (fault) return fault
    const unit = unitOf(morale.field, unitId)
    if (formationsOpenTo(unit).includes(formation)) return formationBar(morale, unit)
    return say('morale.fault.notRegular', { unit: unit.name })
  },
  apply(morale, { input: { unitId, formation } }) {
    const unit = unitOf(morale.field, unitId)
    bearingOf(morale, unit).formation = formation
    const facts = { unit: unit.name, formation: say(`choice.formation.${formation}`) }
    return [say('morale.account.forms', facts)]
  },
})

export const melee = step({
  input: onUnit.extend({ inMelee: z.boolean() }),
  due: playHasBegun,
  fault: (morale, { unitId }) => troopFault(morale, unitId),
  apply(morale, { input: { unitId, inMelee } }) {
    const unit = unitOf(morale.field, unitId)
    setMelee(morale, unit, inMelee)
    const facts = { unit: unit.name }
    return [inMelee ? say('morale.account.engaged', facts) : say('morale.account.freed', facts)]
  },
})
