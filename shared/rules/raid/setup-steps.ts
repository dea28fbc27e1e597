import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { byRole, commanderOf, forceOf, ROLES, unitOf, type Field, type Role } from '../field'
import { NO_INPUT, stepsFor } from '../step'
import { authorityRoll } from './procedures'
import { beginTurn, SCOUT_POSTS, type Raid } from './state'
import { canGuard, type RaidTraits } from './traits'

const step = stepsFor<Raid>()

export function authorityOf(field: Field<RaidTraits>): Record<Role, number> {
  return byRole((role) => commanderOf(forceOf(field, role).units)?.traits.authority ?? 0)
}

const camp = step({
  input: NO_INPUT,
  due: ({ state }) => state.phase === 'camp',
  apply({ state, field }) {
    state.phase = 'guard'
    return [say('raid.account.camp', { names: forceOf(field, 'defender').names })]
  },
})

/** A guard that is no rank-1 infantry is flagged, not refused: the organizer has the last word. */
const guard = step({
  input: z.object({ guardId: z.string(), posts: z.record(z.string(), z.enum(SCOUT_POSTS)) }),
  due: ({ state }) => state.phase === 'guard',
  fault({ field }, { guardId, posts }) {
    const { units } = forceOf(field, 'defender')
    const isDefender = (id: string): boolean => units.some((unit) => unit.id === id)
    if (![guardId, ...Object.keys(posts)].every(isDefender)) return say('step.unknownUnit')
    const posted = units.filter(({ id }) => (posts[id] ?? 'camp') !== 'camp')
    const impostor = posted.find(({ id, traits }) => !traits.scout || id === guardId)
    return impostor && say('raid.fault.staysInCamp', { unit: impostor.name })
  },
  apply({ state, field }, { input: { guardId, posts } }) {
    Object.assign(state, { phase: 'authority', guardId, posts: { ...posts } })
    // A character that is given a post of its own has left its unit.
    for (const id of [guardId, ...Object.keys(posts).filter((it) => posts[it] !== 'camp')]) {
      Reflect.deleteProperty(state.joined, id)
    }
    const unit = unitOf(field, guardId)
    const scouts = Object.entries(posts).flatMap(([id, post]): Message[] =>
      post === 'camp' ? [] : [say(`raid.account.${post}`, { unit: unitOf(field, id).name })],
    )
    const flagged = canGuard(unit) ? [] : [say('raid.unfitGuard', { unit: unit.name })]
    return [say('raid.account.guard', { unit: unit.name }), ...flagged, ...scouts]
  },
})

const authority = step({
  input: NO_INPUT,
  due: ({ state }) => state.phase === 'authority',
  roll: ({ field }) => authorityRoll(authorityOf(field)),
  headline: ({ field }, { winner }) => say('raid.chooses', { names: forceOf(field, winner).names }),
  apply({ state, field }, { outcome: { winner }, throws }) {
    Object.assign(state, { phase: 'deployment', authorityWinner: winner })
    const sums = ROLES.map((role) => {
      const die = present(throws.findLast(({ by }) => by === role)).value
      const bonus = authorityOf(field)[role]
      const { names } = forceOf(field, role)
      return say('raid.account.authority', { names, die, bonus, total: die + bonus })
    })
    return [...sums, say('raid.account.chooses', { names: forceOf(field, winner).names })]
  },
})

const deploy = step({
  input: z.object({ first: z.enum(ROLES) }),
  due: ({ state }) => state.phase === 'deployment',
  apply: (raid, { input }) => [
    say('raid.account.deployed', { names: forceOf(raid.field, input.first).names }),
    ...beginTurn(raid),
  ],
})

export const SETUP_STEPS = {
  'raid.camp': camp,
  'raid.guard': guard,
  'raid.authority': authority,
  'raid.deploy': deploy,
}
