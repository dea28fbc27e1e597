/** The roster tree that BattleScribe and New Recruit share, for any game. */
import { isRecord } from '../../core/json'
import { sum, unique } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { ok, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import type { Draft } from '../finish'
import { catalogueLabel, label } from '../label'
import type { ListedUnit } from '../roster'
import { categoryFor, holdsCharacters } from '../sections'
import { battleScribeSchema, type Cost, type Force, type Selection } from './battlescribe-schema'

const POINTS = /^(pts?|points?|point\(s\))\.?$/i
const GENERAL = /^(general|général|warlord)$/i

export function isBattleScribe(json: unknown): boolean {
  return isRecord(json) && isRecord(json.roster)
}

export function readBattleScribe(tree: unknown): Result<Draft[]> {
  const parsed = validate(battleScribeSchema, tree)
  if (!parsed.ok) return parsed
  const { roster } = parsed.value
  const forces = roster.forces.flatMap(withNestedForces)
  const faction = label(forces[0]?.catalogueName)
  const priced = forces.some((force) => force.selections.flatMap(withDescendants).some(hasPoints))
  const units = forces.flatMap((force) => {
    const ownFaction = label(force.catalogueName)
    return force.selections.filter(isUnit).map((selection) => ({
      ...readUnit(selection),
      faction: ownFaction === faction ? undefined : ownFaction,
      points: priced ? totalPoints(selection) : null,
    }))
  })
  const limit = pointsIn(roster.costLimits) ?? 0
  return ok([
    {
      format: 'battlescribe',
      system: label(roster.gameSystemName),
      name: roster.name,
      faction,
      stated: pointsIn(roster.costs),
      limit: limit > 0 ? limit : undefined,
      units,
    },
  ])
}

function withNestedForces(force: Force): Force[] {
  return [force, ...force.forces.flatMap(withNestedForces)]
}

function withDescendants(selection: Selection): Selection[] {
  return [selection, ...selection.selections.flatMap(withDescendants)]
}

function pointsIn(costs: Cost[]): number | undefined {
  return costs.find((cost) => POINTS.test(cost.name?.trim() ?? ''))?.value
}

function hasPoints(selection: Selection): boolean {
  return pointsIn(selection.costs) !== undefined
}

/** Costs are already multiplied by each selection's number. */
function totalPoints(selection: Selection): number {
  return withoutNoise(sum(withDescendants(selection).map((each) => pointsIn(each.costs) ?? 0)))
}

/** Tanks and whole warbands are typed as upgrades; one that costs nothing is configuration. */
function isUnit(selection: Selection): boolean {
  return selection.type === 'unit' || selection.type === 'model' || totalPoints(selection) !== 0
}

function readUnit(selection: Selection): Omit<ListedUnit, 'points'> {
  const parts = withDescendants(selection)
  const catalogueName = catalogueLabel(selection.name)
  const name = label(selection.customName) ?? catalogueName ?? '?'
  const models = parts.filter((part) => part.type === 'model').map((model) => model.number ?? 1)
  const categories = selection.categories.flatMap((category) => label(category.name) ?? [])
  return {
    name,
    catalogueName: catalogueName === name ? undefined : catalogueName,
    builderId: selection.id,
    category: categoryFor(label(selection.categories.find(({ primary }) => primary)?.name)),
    models: sum(models) || 1,
    mount: catalogueLabel(parts.find((part) => part.type === 'mount')?.name),
    character: categories.some(holdsCharacters) || undefined,
    general: parts.slice(1).some(isGeneralUpgrade) || undefined,
    options: unique(selection.selections.flatMap(describeOptions)),
    keywords: keywordsOf(parts),
    leadership: leadershipOf(parts),
  }
}

function isGeneralUpgrade(selection: Selection): boolean {
  return selection.type !== 'model' && GENERAL.test(selection.name?.trim() ?? '')
}

/** A mount is named apart, and its claws and hooves are no choice of the player's. */
function describeOptions(selection: Selection): string[] {
  if (selection.type === 'mount' || isGeneralUpgrade(selection)) return []
  const isTroop = selection.type === 'model' || selection.type === 'unit'
  const name = isTroop ? undefined : catalogueLabel(selection.name)
  return [...(name ? [name] : []), ...selection.selections.flatMap(describeOptions)]
}

function keywordsOf(parts: Selection[]): string[] {
  const names = parts.flatMap((part) => [
    ...part.categories.map((category) => category.name),
    ...part.rules.map((rule) => rule.name),
    ...part.profiles.filter((it) => it.typeName === 'Special Rule').map((it) => it.name),
    ...characteristics(part, /^(troop|unit) type$/i),
  ])
  return unique(names.flatMap((name) => catalogueLabel(name) ?? []))
}

function leadershipOf(parts: Selection[]): number | undefined {
  const values = parts
    .flatMap((part) => characteristics(part, /^(ld|leadership|command)$/i))
    .filter((text) => /^\d{1,2}$/.test(text))
    .map(Number)
  return values.length > 0 ? values.reduce((best, value) => Math.max(best, value)) : undefined
}

function characteristics(selection: Selection, name: RegExp): string[] {
  return selection.profiles
    .flatMap((profile) => profile.characteristics)
    .filter((characteristic) => name.test(characteristic.name ?? ''))
    .flatMap((characteristic) => (characteristic.$text ?? characteristic.value)?.trim() ?? [])
}
