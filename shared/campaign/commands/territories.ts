import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { typedWording, type Wording } from '../../core/wording'
import { describeAdjustment } from '../armies/adjustments'
import { roundOfGrant } from '../map/holdings'
import { moreSites } from '../map/sites'
import { territoriesInPlay } from '../map/territories'
import { scenarioIdSchema } from '../model/custom-scenarios'
import { everyForce } from '../model/forces'
import { idSchema } from '../model/ids'
import { allBattles, findBattle, findPlayer, isBetweenForces, placeOf } from '../model/lookup'
import { firstOpenRound, hasBegun, lastScoredRound } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { territorySchema, type Territory } from '../model/territory'
import { findScenario } from '../scenarios/scenarios'
import { addAdjustment } from './adjustments'
import { assignScenario, draftRoundOf } from './assign-scenario'
import { assignOrClear, defineCommand, newId, snapshot, type Workspace } from './define'
import { fromRoundSchema } from './settings'

const territoryId = idSchema
const USUAL_INCOME = 50

function findTerritory({ territories }: Campaign, id: string): Result<Territory> {
  const territory = territories.find((each) => each.id === id)
  return territory ? ok(territory) : refuse('territory.gone')
}

export function newTerritory(draft: Campaign, name: Wording, scenario?: string): Territory {
  return {
    id: newId(draft, 'territory'),
    name,
    income: USUAL_INCOME,
    bonus: '',
    ...(scenario && { scenario }),
  }
}

/** On a map, each territory that has no site takes the place with the most room. */
function findSites(draft: Campaign): void {
  const territories = territoriesInPlay(draft)
  const unsited = territories.filter(({ at }) => !at)
  if (!draft.map || draft.map.grid || unsited.length === 0) return
  const taken = territories.flatMap(({ at }) => (at ? [snapshot(at)] : []))
  for (const [at, site] of moreSites(snapshot(draft.map), taken, unsited.length).entries()) {
    present(unsited[at]).at = site
  }
}

const addTerritories = defineCommand(
  z.object({ names: z.array(typedWording).min(1) }),
  ({ draft, before }, { names }) => {
    const offTheGrid = before.territories.filter(({ cell }) => cell === undefined)
    if (offTheGrid.length + names.length > LIMITS.territories) {
      return refuse('territory.tooMany', { limit: LIMITS.territories })
    }
    for (const name of names) draft.territories.push(newTerritory(draft, name))
    findSites(draft)
    return ok(say('change.territoriesAdded', { count: names.length, name: names[0] ?? '' }))
  },
)

function setIncome(territory: Territory, income: number, fromRound: number): void {
  const others = (snapshot(territory).laterIncomes ?? []).filter((it) => it.fromRound !== fromRound)
  if (fromRound === 1) territory.income = income
  else {
    territory.laterIncomes = [...others, { fromRound, income }].sort(
      (a, b) => a.fromRound - b.fromRound,
    )
  }
}

/** The rounds that have results keep the territory, with its owner and its income. */
function retire({ before }: Workspace, territory: Territory): void {
  if (!territory.retired) {
    Object.assign(territory, { retired: true, lastRound: lastScoredRound(before) })
  }
}

/** After rounds out of play it comes back with no owner, or it would pay for those rounds too. */
function bringBack(workspace: Workspace, territory: Territory): void {
  const { id: territoryId, lastRound = Infinity } = territory
  if (lastRound < lastScoredRound(workspace.before)) {
    addAdjustment(workspace, { kind: 'territory', territoryId, ownerId: null }, '', lastRound + 1)
  }
  assignOrClear(territory, { retired: null, lastRound: null })
}

const editTerritory = defineCommand(
  z.object({
    territoryId,
    changes: territorySchema
      .omit({ id: true, laterIncomes: true, lastRound: true, cell: true })
      .extend({ name: typedWording, scenario: scenarioIdSchema.nullable() })
      .partial(),
    /** The round from which a new income is paid; by default, the first that has no result. */
    fromRound: fromRoundSchema.optional(),
  }),
  (workspace, { territoryId, fromRound, changes: { scenario, income, retired, ...changes } }) => {
    const { draft, before } = workspace
    const territory = findTerritory(draft, territoryId)
    if (!territory.ok) return territory
    const known = scenario ? findScenario(before, scenario) : ok(undefined)
    if (!known.ok) return known
    if (scenario !== undefined) territory.value.scenario = scenario ?? undefined
    if (income !== undefined) {
      setIncome(territory.value, income, fromRound ?? firstOpenRound(before))
    }
    if (retired) retire(workspace, territory.value)
    else if (retired === false) bringBack(workspace, territory.value)
    Object.assign(territory.value, changes)
    findSites(draft)
    return ok(say('change.edited', { name: snapshot(territory.value).name }))
  },
)

/** Sets the owner of some territories. Only the last grant between two rounds counts, so it replaces any. */
export function grantTerritories(
  workspace: Workspace,
  territoryIds: string[],
  ownerId: string | null,
): void {
  const { draft, before } = workspace
  const rounds = new Map(territoryIds.map((id) => [id, roundOfGrant(before, id)]))
  const replaced = snapshot(draft.adjustments).flatMap(({ round, change }, at) =>
    change.kind === 'territory' && rounds.get(change.territoryId) === round ? at : [],
  )
  for (const at of replaced.toReversed()) draft.adjustments.splice(at, 1)
  for (const territoryId of territoryIds) {
    addAdjustment(workspace, { kind: 'territory', territoryId, ownerId })
  }
}

const grantTerritory = defineCommand(
  z.object({ territoryId, ownerId: idSchema.nullable() }),
  (workspace, { territoryId, ownerId }) => {
    const territory = findTerritory(workspace.before, territoryId)
    const found = territory.ok && ownerId ? findPlayer(workspace.before, ownerId) : territory
    if (!found.ok) return found
    grantTerritories(workspace, [territoryId], ownerId)
    return ok(describeAdjustment(workspace.before, { kind: 'territory', territoryId, ownerId }))
  },
)

/** The territories that some fact needs: a stake, a march, a force, an order, a roll or an entry other than a grant. */
export function regionsInUse(campaign: Campaign): Set<unknown> {
  const turns = campaign.rounds.flatMap(({ turn }) => turn ?? [])
  return new Set([
    ...allBattles(campaign).map(({ battle }) => battle.territoryId),
    ...turns.flatMap(({ marches }) =>
      marches.flatMap(({ fromId, order }) => [fromId, ...order.path]),
    ),
    ...everyForce(campaign).flatMap(({ changes }) => changes.map(({ regionId }) => regionId)),
    ...Object.values(campaign.orders ?? {}).flatMap(({ path }) => path),
    ...campaign.rolls.map(({ regionId }) => regionId),
    ...campaign.adjustments.flatMap(({ change }) =>
      change.kind === 'territory' ? [] : Object.values<unknown>(change),
    ),
  ])
}

/** Removes a territory. One that is in use, or that past rounds have known, is retired instead. */
const removeTerritory = defineCommand(z.object({ territoryId }), (workspace, { territoryId }) => {
  const { draft, before } = workspace
  const territory = findTerritory(draft, territoryId)
  if (!territory.ok) return territory
  const { name } = snapshot(territory.value)
  const isAbout = ({ change }: Campaign['adjustments'][number]): boolean =>
    change.kind === 'territory' && change.territoryId === territoryId
  const hasAPast =
    lastScoredRound(before) > 0 && (before.map !== undefined || before.adjustments.some(isAbout))
  if (hasAPast || regionsInUse(before).has(territoryId)) {
    retire(workspace, territory.value)
    return ok(say('change.retired', { name }))
  }
  draft.territories.splice(draft.territories.indexOf(territory.value), 1)
  if (draft.adjustments.some(isAbout)) {
    draft.adjustments = draft.adjustments.filter((it) => !isAbout(it))
  }
  return ok(say('change.removed', { name }))
})

const stake = defineCommand(
  z.object({ battleId: idSchema, territoryId: territoryId.nullable() }),
  (workspace, { battleId, territoryId }) => {
    const { draft, before } = workspace
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, round, number } = found.value
    const place = placeOf(battle, number)
    if (isBetweenForces(battle)) return refuse('forces.theirStake', { place })
    if (territoryId === null) {
      delete battle.territoryId
      return ok(say('change.stakeWithdrawn', { place }))
    }
    const territory = findTerritory(before, territoryId)
    if (!territory.ok) return territory
    const { name } = territory.value
    const rival = round.battles.find((each) => each !== battle && each.territoryId === territoryId)
    if (rival) return refuse('territory.alreadyStaked', { name, table: rival.table })
    battle.territoryId = territoryId
    const followsStake = battle.choice?.way === 'territory' && !hasBegun(battle)
    if (followsStake) assignScenario('territory', draftRoundOf(workspace, number), battle)
    return ok(say('change.staked', { place, name }))
  },
)

export const territoryCommands = {
  addTerritories,
  editTerritory,
  grantTerritory,
  removeTerritory,
  stake,
}
