/** Commands that raise, move, split, merge and disband forces by hand. */
import { z } from 'zod'
import { withoutUndefined } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { range, sum } from '../../core/lists'
import { say } from '../../core/message'
import { clipped, nameKey, typedName } from '../../core/names'
import { clamp, withoutNoise } from '../../core/numbers'
import type { Pair } from '../../core/pair'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import { nextTurnSettings } from '../forces/orders'
import {
  battlesAwaited,
  findForce,
  findForceNamed,
  mayMerge,
  sizeOfForce,
  standingForces,
  type StandingForce,
} from '../forces/standing-forces'
import { mapAfter } from '../map/map-history'
import { findRegion, territoryOf } from '../map/territories'
import {
  everyForce,
  forcesById,
  forceTermsSchema,
  type Force,
  type ForceChange,
} from '../model/forces'
import { idSchema } from '../model/ids'
import { everyListing, findPlayer, placeOf } from '../model/lookup'
import { tracksOnTheMap } from '../model/parts-in-use'
import type { Campaign, Player } from '../model/schema'
import { budgetSchema } from '../model/settings'
import { stateAfter } from '../progress/state'
import { addAdjustment } from './adjustments'
import { defineCommand, newId, removeFirst, snapshot, type Workspace } from './define'

type Terms = Omit<ForceChange, 'round'>
const forceId = idSchema

function forceIn(draft: Campaign, id: string): Force {
  return present(draft.forces?.find((force) => force.id === id))
}

/** Changes between the same two rounds make one, so that dragging a force about leaves no trail. */
function changeForce({ draft, before }: Workspace, id: string, terms: Terms): void {
  const round = before.rounds.length
  const { changes } = forceIn(draft, id)
  const last = changes.at(-1)
  if (last?.round === round) Object.assign(last, terms)
  else changes.push({ round, ...terms })
}

/** A force that is put back where it stood has not been moved, so it still falls back if it is beaten. */
function forgetIdleMove({ draft }: Workspace, id: string, regionId: string): void {
  const { changes } = forceIn(draft, id)
  if (changes.length < 2) return
  const last = present(changes.at(-1))
  delete last.regionId
  if (mapAfter(snapshot(draft)).forces.get(id)?.regionId !== regionId) last.regionId = regionId
}

function checkName(campaign: Campaign, name: string, ownId?: string): Result<undefined> {
  const namesake = findForceNamed(campaign, name)
  return namesake.ok && namesake.value.id !== ownId
    ? refuse('forces.nameTaken', { name })
    : ok(undefined)
}

/** "Ann 1", "Ann 2" and so on. A number is not given out twice, so that no two forces in the history share a name. */
function freshName(forces: Force[], owner: Player): string {
  const taken = new Set(forces.map(({ name }) => nameKey(name)))
  const names = range(forces.length + 1).map((at) => `${clipped(owner.name, 60)} ${at + 1}`)
  return present(names.find((name) => !taken.has(nameKey(name))))
}

export function addForce(
  { draft, before }: Workspace,
  owner: Player,
  terms: Terms,
  given?: string,
): Result<Force> {
  const forces = snapshot(draft.forces) ?? []
  if (forces.length >= LIMITS.forces) return refuse('forces.tooMany', { limit: LIMITS.forces })
  const free = given ? checkName(before, given) : ok(undefined)
  if (!free.ok) return free
  const changes = [withoutUndefined({ round: before.rounds.length, ...terms, ownerId: owner.id })]
  const force = { id: newId(draft, 'force'), name: given ?? freshName(forces, owner), changes }
  draft.forces ??= []
  draft.forces.push(force)
  return ok(force)
}

function findOwner(campaign: Campaign, id: string): Result<Player> {
  const player = findPlayer(campaign, id)
  if (!player.ok) return player
  const { name, guest } = player.value
  const hasAnHeir = campaign.armyChanges.some(
    ({ playerId, heirId, lastRound }) =>
      playerId === id && heirId && lastRound >= campaign.rounds.length,
  )
  return guest || hasAnHeir
    ? refuse(guest ? 'forces.guest' : 'forces.handedOver', { name })
    : player
}

const raiseForce = defineCommand(
  z.object({ ownerId: idSchema, regionId: idSchema, name: typedName.optional() }),
  (workspace, { ownerId, regionId, name }) => {
    const [owner, region] = [
      findOwner(workspace.before, ownerId),
      findRegion(workspace.before, regionId),
    ]
    if (!owner.ok) return owner
    if (!region.ok) return region
    const force = addForce(workspace, owner.value, { regionId }, name)
    return force.ok
      ? ok(say('change.forceRaised', { name: force.value.name, region: region.value.name }))
      : force
  },
)

function withdrawOrder({ draft }: Workspace, id: string): void {
  if (draft.orders?.[id]) Reflect.deleteProperty(draft.orders, id)
}

/** A unit marches with one force, so it leaves any other. One that is left with none is worth nothing. */
function takeUnits(workspace: Workspace, takerId: string, unitIds: string[]): void {
  for (const other of standingForces(workspace.before)) {
    const left = other.unitIds.filter((id) => !unitIds.includes(id))
    if (other.id !== takerId && left.length < other.unitIds.length) {
      changeForce(workspace, other.id, { unitIds: left, ...(left.length === 0 && { budget: 0 }) })
    }
  }
}

function checkTerms(
  campaign: Campaign,
  force: StandingForce,
  { ownerId, regionId, unitIds = [] }: Terms,
): Result<unknown> {
  const owner = ownerId ? findOwner(campaign, ownerId) : ok(force.owner)
  if (!owner.ok) return owner
  const listed = everyListing(campaign, owner.value.armyId)
  if (!unitIds.every((id) => listed.has(id))) return refuse('step.unknownUnit')
  return regionId ? findRegion(campaign, regionId) : owner
}

const editForce = defineCommand(
  z.object({ forceId, changes: forceTermsSchema.extend({ name: typedName.optional() }) }),
  (workspace, { forceId, changes: { name, ...terms } }) => {
    const { draft, before } = workspace
    const force = findForce(before, forceId)
    if (!force.ok) return force
    const sound = allOf([
      checkTerms(before, force.value, terms),
      name ? checkName(before, name, forceId) : force,
    ])
    if (!sound.ok) return sound
    if (name) forceIn(draft, forceId).name = name
    // Its units belong to the army that it leaves.
    const changesHands = terms.ownerId !== undefined && terms.ownerId !== force.value.ownerId
    const isRefilled = force.value.budget === 0 && (terms.unitIds ?? []).length > 0
    if (Object.keys(terms).length > 0) {
      changeForce(workspace, forceId, {
        ...(changesHands && { unitIds: [] }),
        ...(isRefilled && { budget: null }),
        ...terms,
      })
    }
    if (terms.regionId) forgetIdleMove(workspace, forceId, terms.regionId)
    if (terms.unitIds) takeUnits(workspace, forceId, terms.unitIds)
    if (!terms.regionId) return ok(say('change.edited', { name: name ?? force.value.name }))
    const region = territoryOf(before, terms.regionId).name
    return ok(say('change.forcePlaced', { name: force.value.name, region }))
  },
)

/** A force that no round or entry knows leaves no trace. */
function disband(workspace: Workspace, id: string): void {
  const { draft, before } = workspace
  withdrawOrder(workspace, id)
  const isNew = forcesById(everyForce(before)).get(id)?.changes[0]?.round === before.rounds.length
  const isNamed = [...before.adjustments.map((it) => it.change), ...before.rolls].some((fact) =>
    Object.values<unknown>(fact).includes(id),
  )
  if (isNew && !isNamed) removeFirst(draft.forces ?? [], (force) => force.id === id)
  else changeForce(workspace, id, { disbanded: true })
}

const disbandForce = defineCommand(z.object({ forceId }), (workspace, { forceId }) => {
  const force = findForce(workspace.before, forceId)
  if (!force.ok) return force
  disband(workspace, forceId)
  return ok(say('change.forceDisbanded', { name: force.value.name }))
})

/** A force that has a battle to fight must stay as it is, or part of it would escape the result. */
function findFreeForce(campaign: Campaign, id: string): Result<StandingForce> {
  const [force, awaited] = [findForce(campaign, id), battlesAwaited(campaign).get(id)]
  return force.ok && awaited
    ? refuse('orders.fault.pinned', { place: placeOf(awaited.battle, awaited.number) })
    : force
}

/** The force that splits off starts with the same tracks and marks as the one that it leaves. */
function copyTracksAndMarks(workspace: Workspace, fromId: string, subjectId: string): void {
  const state = stateAfter(workspace.before)
  for (const { id: trackId, start = 0 } of tracksOnTheMap(workspace.before, 'force')) {
    const amount = clamp(
      withoutNoise(state.balanceOf(trackId, fromId) - start),
      -LIMITS.score,
      LIMITS.score,
    )
    if (amount !== 0) addAdjustment(workspace, { kind: 'track', trackId, subjectId, amount })
  }
  for (const { name } of state.marksOn(fromId)) {
    addAdjustment(workspace, { kind: 'mapMark', subjectId, name })
  }
}

/** Takes some units, or some of the budget, into a new force in the same region. */
const splitForce = defineCommand(
  z.object({
    forceId,
    part: z.union([z.array(idSchema).min(1), budgetSchema.min(1)]),
    name: typedName.optional(),
  }),
  (workspace, { forceId, part, name }) => {
    const found = findFreeForce(workspace.before, forceId)
    if (!found.ok) return found
    const { owner, regionId, pace } = found.value
    const halves = halvesOf(workspace.before, found.value, part)
    if (!halves) return refuse('forces.badSplit', { name: found.value.name })
    const split = addForce(workspace, owner, { regionId, pace, ...halves[1] }, name)
    if (!split.ok) return split
    changeForce(workspace, forceId, halves[0])
    copyTracksAndMarks(workspace, forceId, split.value.id)
    return ok(say('change.forceSplit', { name: split.value.name, from: found.value.name }))
  },
)

/** What stays, and what leaves. Undefined if either would be empty. */
function halvesOf(
  campaign: Campaign,
  force: StandingForce,
  part: string[] | number,
): Pair<Terms> | undefined {
  const { budget, veterans } = sizeOfForce(campaign, force)
  if (typeof part === 'number') {
    return veterans.length === 0 && part < budget
      ? [{ budget: budget - part }, { budget: part }]
      : undefined
  }
  const staying = force.unitIds.filter((id) => !part.includes(id))
  const leaving = force.unitIds.filter((id) => part.includes(id))
  if (staying.length === 0 || leaving.length === 0) return undefined
  if (force.budget === undefined) return [{ unitIds: staying }, { unitIds: leaving }]
  const share = Math.round((budget * leaving.length) / force.unitIds.length)
  return [
    { unitIds: staying, budget: budget - share },
    { unitIds: leaving, budget: share },
  ]
}

/** The force that takes the other in keeps its own name, tracks and marks, and goes at the slower pace. */
const mergeForces = defineCommand(
  z.object({ forceId, intoId: forceId }),
  (workspace, { forceId, intoId }) => {
    const { before } = workspace
    const found = allOf([forceId, intoId].map((id) => findFreeForce(before, id)))
    if (!found.ok) return found
    const [force, into] = [present(found.value[0]), present(found.value[1])]
    if (!mayMerge(force, into)) return refuse('forces.badMerge')
    const isOfUnits =
      found.value.every(
        ({ unitIds, budget }) => budget === 0 || (unitIds.length > 0 && budget === undefined),
      ) && found.value.some(({ unitIds }) => unitIds.length > 0)
    const budget = Math.min(
      sum(found.value.map((it) => sizeOfForce(before, it).budget)),
      LIMITS.score,
    )
    const usualPace = nextTurnSettings(before).pace
    const pace = Math.min(...found.value.map((it) => it.pace ?? usualPace))
    changeForce(workspace, intoId, {
      unitIds: [...into.unitIds, ...force.unitIds].slice(0, LIMITS.unitsPerRoster),
      budget: isOfUnits ? null : budget,
      pace: pace === usualPace ? null : pace,
    })
    disband(workspace, forceId)
    return ok(say('change.forcesMerged', { name: force.name, into: into.name }))
  },
)

export const forceCommands = { raiseForce, editForce, disbandForce, splitForce, mergeForces }
