import { firstDuplicate } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { ok, type Result } from '../../core/result'
import { validate } from '../../core/validate'
import { placedBattles, seatsOf, type PlacedBattle } from '../lookup'
import { campaignSchema, type Campaign, type Round } from '../schema'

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

function* faultsIn(campaign: Campaign): Generator<Message> {
  yield* idFaults(campaign)
  const teams = new Set(campaign.teams.map((team) => team.id))
  for (const { name, armyId, teamId } of campaign.players) {
    if (!campaign.armies[armyId]) yield say('damage.armyMissing', { name })
    if (teamId && !teams.has(teamId)) yield say('damage.teamMissing', { name })
  }
  const names = new Map(campaign.players.map((player) => [player.id, player.name]))
  for (const [index, round] of campaign.rounds.entries()) {
    yield* seatingFaults(round, index + 1, names)
  }
  for (const placed of placedBattles(campaign)) yield* battleFaults(campaign, placed, names)
}

function* idFaults(campaign: Campaign): Generator<Message> {
  const { players, teams, armies, rounds, lastId } = campaign
  const rosters = Object.values(armies).flatMap((army) => army.rosters)
  const battles = placedBattles(campaign).map(({ battle }) => battle)
  const ids = [...players, ...teams, ...rosters, ...rounds, ...battles].map(({ id }) => id)
  const unitIds = rosters.map((roster) => roster.units.map((unit) => unit.id))
  for (const twice of [ids, ...unitIds].map(firstDuplicate)) {
    if (twice) yield say('damage.idTwice', { id: twice })
  }
  const ahead = [...ids, ...Object.keys(armies), ...unitIds.flat()].find(
    (id) => Number(id.slice(id.indexOf('-') + 1)) > lastId,
  )
  if (ahead) yield say('damage.idAhead', { id: ahead, lastId })
}

function* seatingFaults(
  { battles, byes, absent }: Round,
  round: number,
  names: Map<string, string>,
): Generator<Message> {
  const ids = [...battles.flatMap(seatsOf).map((seat) => seat.playerId), ...byes, ...absent]
  if (ids.some((id) => !names.has(id))) yield say('damage.playerMissing', { round })
  const twice = firstDuplicate(ids)
  if (twice) yield say('damage.seatedTwice', { round, name: names.get(twice) ?? twice })
  const table = firstDuplicate(battles.map((battle) => battle.table))
  if (table) yield say('damage.tableTwice', { round, table })
}

function* battleFaults(
  { armies }: Campaign,
  { battle, place }: PlacedBattle,
  names: Map<string, string>,
): Generator<Message> {
  for (const { playerId, armyId, rosterId } of seatsOf(battle)) {
    const rosters = armies[armyId]?.rosters
    const found = rosters && (!rosterId || rosters.some((roster) => roster.id === rosterId))
    if (!found || !names.has(playerId)) yield say('damage.seatBroken', { place })
  }
}
