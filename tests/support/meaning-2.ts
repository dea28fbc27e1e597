/** What format 2 adds to a campaign's meaning. Like `meaning.ts`, it names each field that it reads. */
import { armyAfter } from '../../shared/campaign/armies/veterans'
import { perform } from '../../shared/campaign/commands/perform'
import { mapAfter } from '../../shared/campaign/map/map-history'
import { placedBattles } from '../../shared/campaign/model/lookup'
import { ownTrackCells } from '../../shared/campaign/phones/player-page'
import { standingsOf } from '../../shared/campaign/standings/standings'
import { digest, digestsOf, LATER, pick, pickEach, plain } from './meaning'

const FORCE = 'id ownerId regionId cameFromId budget unitIds pace'

export function meaningInFormat2(ledger) {
  const { campaign } = ledger
  return plain({
    ...digestsOf(ledger),
    points: standingsOf(campaign).map(({ player, points, counted }) => ({
      player: player.name,
      points,
      counted: counted.length,
    })),
    players: campaign.players.map((player) => ({
      ...pick(player, 'name guest'),
      entered: pickEach(ownTrackCells(campaign, player), 'trackId amount'),
      units: armyAfter(campaign, player).veterans.map(unitLine),
    })),
    games: placedBattles(campaign).map(({ battle }) => ({
      ...pick(battle, 'id date entered fatesAwaitedFrom'),
      claims: battle.claims?.map(({ playerId, result }) => [playerId, pick(result, 'kind scores')]),
    })),
    forces: [0, ...campaign.rounds.map((_, at) => at + 1)].map((round) =>
      digest(forcesOf(mapAfter(campaign, round))),
    ),
    nextTurn: nextTurn(ledger),
  })
}

function unitLine({ unit, tracks }) {
  const values = tracks.map(({ track, value }) => `${track.id} ${value}`)
  const ranks = digest(tracks.map(({ rank }) => rank))
  return `${unit.id}: ${values.join(', ')}, ranks ${ranks}`
}

const forcesOf = ({ forces }) => pickEach([...forces.values()], FORCE)

/** Where the orders in the file, with the dice of its seed, would leave each force. */
function nextTurn(ledger) {
  const round = ledger.campaign.rounds.length + 1
  const changed = perform(ledger, { type: 'resolveTurn', round }, LATER)
  return changed.ok ? forcesOf(mapAfter(changed.value.campaign)) : 'refused'
}
