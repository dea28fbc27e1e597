import { asStored } from '../../core/json'
import { firstDuplicate, leastBy, unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { ok, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import { isAdjustable, isKnownSubject } from '../armies/adjustments'
import { territoriesById } from '../map/territories'
import { tracksNamedBy } from '../model/club-rules'
import { everyForce, forcesById } from '../model/forces'
import { numberIn } from '../model/ids'
import { placedBattles, playerIdsIn, seatsOf, type PlacedBattle } from '../model/lookup'
import { everyRuleLike } from '../model/parts-in-use'
import { campaignSchema, type Campaign, type Round } from '../model/schema'
import { findTrack, POINTS } from '../model/tracks'
import { scenariosReferredTo } from '../scenarios/references'
import { findScenario, PUBLISHED_SCENARIOS } from '../scenarios/scenarios'

/**
 * Checks a campaign's shape and that its ids hold together. It gives back the
 * value that it was handed, not a parsed copy, so that unknown fields survive.
 */
export function checkCampaign(value: unknown): Result<Campaign> {
  const parsed = validate(campaignSchema, value)
  if (!parsed.ok) return parsed
  const [fault] = faultsIn(parsed.value)
  return fault ? { ok: false, refusal: fault } : ok(value as Campaign)
}

/** Gives the same verdict on `after` as opening its file would, and skips the shapes that it shares. */
export function checkChange(before: Campaign, after: Campaign): Result<unknown> {
  const changed = withoutSharedParts(before, after)
  const hasItsShape = campaignSchema
    .keyof()
    .options.filter((field) => after[field] !== before[field])
    .every((field) => validate(campaignSchema.shape[field], changed[field]).ok)
  return hasItsShape && faultsIn(after, roundsKeptSound(before, after)).next().done
    ? ok(after)
    : checkCampaign(asStored(after))
}

/** Armies and battles are most of a campaign, and a change touches few of them. */
function withoutSharedParts(before: Campaign, after: Campaign): Campaign {
  const armies = Object.entries(after.armies).filter(([id, army]) => army !== before.armies[id])
  const rounds = after.rounds.map((round, at) => {
    const known = new Set(before.rounds[at]?.battles)
    return { ...round, battles: round.battles.filter((battle) => !known.has(battle)) }
  })
  return { ...after, armies: Object.fromEntries(armies), rounds }
}

/** A round that is untouched stays sound for as long as all that it refers to is untouched too. */
function roundsKeptSound(before: Campaign, after: Campaign): Set<Round> {
  const isSame = (['players', 'armies', 'territories'] as const).every(
    (it) => before[it] === after[it],
  )
  return new Set(isSame ? before.rounds : [])
}

function* faultsIn(campaign: Campaign, sound = new Set<Round>()): Generator<Message> {
  yield* idFaults(campaign)
  const teams = new Set(campaign.teams.map((team) => team.id))
  for (const { name, armyId, teamId } of campaign.players) {
    if (!campaign.armies[armyId]) yield say('damage.armyMissing', { name })
    if (teamId && !teams.has(teamId)) yield say('damage.teamMissing', { name })
  }
  yield* trackFaults(campaign)
  const names = new Map(campaign.players.map((player) => [player.id, player.name]))
  for (const [index, round] of campaign.rounds.entries()) {
    if (!sound.has(round)) yield* seatingFaults(round, index + 1, names)
  }
  const soundBattles = new Set([...sound].flatMap(({ battles }) => battles))
  for (const placed of placedBattles(campaign)) {
    if (!soundBattles.has(placed.battle)) yield* battleFaults(campaign, placed, names)
  }
  yield* aftermathFaults(campaign, names)
  yield* forceFaults(campaign, names)
  const { map, pictures } = campaign
  const lost = scenariosReferredTo(campaign).find((id) => !findScenario(campaign, id).ok)
  if (lost) yield say('damage.missing', { id: lost })
  if (map?.kind === 'picture' && !pictures[map.pictureId]) {
    yield say('damage.missing', { id: map.pictureId })
  }
}

function* trackFaults(campaign: Campaign): Generator<Message> {
  const { tracks, settings, awards = [], players } = campaign
  const twice = firstDuplicate([POINTS, ...tracks.map(({ id }) => id)])
  if (twice) yield say('damage.idTwice', { id: twice })
  const named = [
    ...everyRuleLike(campaign).flatMap(tracksNamedBy),
    ...settings.flatMap(({ values }) => Object.keys(values.trackTerms ?? {})),
    ...awards.flatMap(({ most }) => most ?? []),
  ]
  const lost =
    named.find((id) => !findTrack(campaign, id).ok) ??
    awards.flatMap(({ to = [] }) => to).find((id) => !players.some((player) => player.id === id))
  if (lost) yield say('damage.missing', { id: lost })
}

function* aftermathFaults(campaign: Campaign, names: Map<string, string>): Generator<Message> {
  const { adjustments, rolls, armyChanges, armies } = campaign
  const strays = [
    ...adjustments.filter(({ change }) => !isAdjustable(campaign, change)),
    ...rolls.filter((roll) => !isKnownSubject(campaign, roll)),
  ]
  for (const { id } of strays) yield say('damage.stray', { id })
  for (const { playerId, armyId, heirId = playerId } of armyChanges) {
    if (!names.has(playerId) || !names.has(heirId) || !armies[armyId]) {
      yield say('damage.stray', { id: armyId })
    }
  }
}

function* forceFaults(campaign: Campaign, names: Map<string, string>): Generator<Message> {
  const turns = campaign.rounds.flatMap(({ turn }) => turn ?? [])
  const [marches, captures] = [
    turns.flatMap((it) => it.marches),
    turns.flatMap((it) => Object.entries(it.captures)),
  ]
  const changes = everyForce(campaign).flatMap((force) => force.changes)
  const missing = (
    known: ReadonlyMap<string, unknown>,
    ids: (string | null | undefined)[],
  ): string[] => ids.flatMap((id) => (id && !known.has(id) ? id : []))
  const [id] = [
    ...missing(names, [
      ...changes.map(({ ownerId }) => ownerId),
      ...captures.map(([, ownerId]) => ownerId),
    ]),
    ...missing(
      forcesById(everyForce(campaign)),
      marches.map(({ forceId }) => forceId),
    ),
    ...missing(territoriesById(campaign.territories), [
      ...changes.map(({ regionId }) => regionId),
      ...captures.map(([regionId]) => regionId),
      ...marches.flatMap(({ fromId, path }) => [fromId, ...path]),
      ...Object.values(campaign.orders ?? {}).flatMap(({ path }) => path),
    ]),
  ]
  if (id) yield say('damage.missing', { id })
}

/** Units have most of a campaign's ids, and most changes leave them alone. */
const unitIdsIn = memoized((armies: Campaign['armies']) => {
  const byRoster = Object.values(armies)
    .flatMap(({ rosters }) => rosters)
    .map(({ units, echelons = [] }) => [...units, ...echelons].map(({ id }) => id))
  return {
    twice: byRoster.map(firstDuplicate).find(Boolean),
    highest: leastBy(byRoster.flat(), (id) => -numberIn(id)) ?? '',
  }
})

function* idFaults(campaign: Campaign): Generator<Message> {
  const { players, teams, armies, rounds, lastId } = campaign
  const rosters = Object.values(armies).flatMap((army) => army.rosters)
  const battles = placedBattles(campaign).map(({ battle }) => battle)
  const { layouts, rolls, adjustments, territories, scenarios } = campaign
  const ids = [
    players,
    teams,
    rosters,
    rounds,
    battles,
    layouts,
    rolls,
    adjustments,
    territories,
    scenarios,
    everyForce(campaign),
  ]
    .flat()
    .map(({ id }) => id)
  const units = unitIdsIn(armies)
  const twice = firstDuplicate(ids) ?? units.twice
  if (twice) yield say('damage.idTwice', { id: twice })
  const ahead = [...ids, ...Object.keys(armies), units.highest].find((id) => numberIn(id) > lastId)
  if (ahead) yield say('damage.idAhead', { id: ahead, lastId })
}

function* seatingFaults(
  { battles, byes, absent, unpaired }: Round,
  round: number,
  names: Map<string, string>,
): Generator<Message> {
  const seated = battles.map(playerIdsIn)
  const ids = [...unique(seated.flat()), ...byes, ...absent, ...unpaired]
  if (ids.some((id) => !names.has(id))) yield say('damage.playerMissing', { round })
  // A player may have many games in a round, but only one seat in each, and then no other place.
  const twice = [ids, ...seated].map(firstDuplicate).find(Boolean)
  if (twice) yield say('damage.seatedTwice', { round, name: names.get(twice) ?? twice })
  const table = firstDuplicate(battles.map((battle) => battle.table))
  if (table) yield say('damage.tableTwice', { round, table })
}

function* battleFaults(
  { armies, territories }: Campaign,
  { battle, place }: PlacedBattle,
  names: Map<string, string>,
): Generator<Message> {
  if (battle.territoryId && !territoriesById(territories).has(battle.territoryId)) {
    yield say('damage.stray', { id: battle.id })
  }
  const isCustom = !PUBLISHED_SCENARIOS.some(({ id }) => id === battle.scenario)
  if (battle.desk && isCustom !== Boolean(battle.desk.script)) {
    yield say('damage.missing', { id: battle.scenario })
  }
  for (const { playerId, armyId, rosterId } of seatsOf(battle)) {
    const rosters = armies[armyId]?.rosters
    const found = rosters && (!rosterId || rosters.some((roster) => roster.id === rosterId))
    if (!found || !names.has(playerId)) yield say('damage.seatBroken', { place })
  }
}
