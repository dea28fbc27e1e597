/** What the tracks make of the scenario's own steps: its losses, and the end of its turns. */
import { say, type Message } from '../../core/message'
import { everyUnit, isInPlay } from '../field'
import { bearingOf, eased, type Morale, type MoraleUnit } from './state'

export function follow(morale: Morale): Message[] {
  const { state, field } = morale
  const units = everyUnit(field)
  const told = units.flatMap((unit) => noteLosses(morale, unit))
  const turnEnded = state.turn > 0 && field.turn > state.turn
  state.turn = field.turn
  return turnEnded ? [...told, ...endTurn(morale, units)] : told
}

function noteLosses(morale: Morale, unit: MoraleUnit): Message[] {
  const { state, field } = morale
  const bearing = bearingOf(morale, unit)
  const losses = field.losses[unit.id] ?? 0
  if (losses === bearing.lossesSeen || unit.character) return []
  bearing.lossesSeen = losses
  const isDue = state.testsDue.includes(unit.id)
  if (!isInPlay(field, unit)) {
    state.testsDue = state.testsDue.filter((id) => id !== unit.id)
    return []
  }
  // Reading: a router has nothing worse to fear from a test.
  if (bearing.marker === 'rout') return [say('morale.account.pastTesting')]
  if (!isDue) state.testsDue.push(unit.id)
  return [say('morale.account.mustTest')]
}

function endTurn(morale: Morale, units: MoraleUnit[]): Message[] {
  const told = units.filter((unit) => isInPlay(morale.field, unit)).flatMap((it) => age(morale, it))
  const bearings = units.map((unit) => bearingOf(morale, unit))
  if (bearings.some(({ pointsSpent }) => pointsSpent > 0)) {
    told.push(say('morale.account.refreshed'))
  }
  for (const bearing of bearings) Object.assign(bearing, { pointsSpent: 0, tried: undefined })
  return told
}

function age(morale: Morale, unit: MoraleUnit): Message[] {
  const bearing = bearingOf(morale, unit)
  const { marker, inMelee } = bearing
  const facts = { unit: unit.name }
  if (!marker || marker === 'lasting') return []
  if (marker === 'rout') return [say('morale.account.runsOn', facts)]
  if (inMelee) return [say('morale.account.stillInMelee', facts)]
  bearing.marker = eased(marker)
  return [say(`morale.account.aged.${marker}`, facts)]
}
