/** Generators for the commands on the ground, the forces and their orders. */
import { standingForces } from '../../../shared/campaign/forces/standing-forces'
import { groundAfter } from '../../../shared/campaign/map/ground'
import { currentRoster } from '../../../shared/campaign/model/lookup'
import { BORDERS, TERRAINS } from '../../../shared/campaign/model/ground'
import { GRID_SHAPES } from '../../../shared/campaign/model/territory'

const anyForce = (draw) => draw.one(standingForces(draw.campaign))
const someRegions = (draw) => draw.times(4, () => draw.territoryId())
const unitsOf = (draw, { owner }) =>
  draw.some(
    (currentRoster(draw.campaign, owner)?.units ?? []).map(({ id }) => id),
    3,
  )

function anyPath(draw, fromId) {
  const path = []
  for (let left = draw.int(0, 2); left > 0; left--) {
    const ways = groundAfter(draw.campaign).neighboursOf(path.at(-1) ?? fromId)
    path.push(ways.length > 0 && draw.chance(90) ? draw.one(ways) : draw.territoryId())
  }
  return path
}

export const MAP_COMMANDS = {
  generateGrid: (draw) => ({
    grid: { shape: draw.one(GRID_SHAPES), columns: draw.int(2, 5), rows: draw.int(2, 4) },
    overPicture: draw.chance(),
  }),
  pinPicture: (draw) => ({ regions: draw.int(2, 8), outlined: draw.chance() }),
  paintTerrain: (draw) => ({ regionIds: someRegions(draw), terrain: draw.one(TERRAINS) }),
  setRegionValues: (draw) => ({ regionIds: someRegions(draw), value: draw.figure(0, 5, 1000) }),
  paintOwner: (draw) => ({
    regionIds: someRegions(draw),
    ownerId: draw.one([null, draw.player().id]),
  }),
  setBorders: (draw) => ({
    path: [draw.territoryId(), ...someRegions(draw)],
    border: draw.one(BORDERS),
  }),

  raiseForce: (draw) => ({
    ownerId: draw.player().id,
    regionId: draw.territoryId(),
    name: draw.maybe(draw.name()),
  }),
  editForce(draw) {
    const force = anyForce(draw)
    const changes = draw.fields({
      name: draw.name(),
      ownerId: draw.player().id,
      regionId: draw.one([null, draw.territoryId()]),
      budget: draw.one([null, draw.budget()]),
      pace: draw.one([null, 0, 5]),
      unitIds: unitsOf(draw, force),
    })
    return { forceId: force.id, changes }
  },
  disbandForce: (draw) => ({
    forceId: draw.referredTo(standingForces(draw.campaign), draw.campaign.rounds).id,
  }),
  splitForce(draw) {
    const force = anyForce(draw)
    return {
      forceId: force.id,
      part: force.unitIds.length > 0 ? force.unitIds.slice(1) : draw.int(1, 400),
    }
  },
  mergeForces(draw) {
    const { id, ownerId, regionId } = anyForce(draw)
    const isBeside = (it) => it.id !== id && it.ownerId === ownerId && it.regionId === regionId
    return { forceId: id, intoId: draw.prefer(standingForces(draw.campaign), isBeside).id }
  },
  giveOrder(draw) {
    const { id: forceId, regionId } = anyForce(draw)
    const [action] = draw.some(draw.campaign.actions, 1)
    return {
      forceId,
      order: { path: anyPath(draw, regionId), actionId: action?.id, forced: draw.maybe(true, 20) },
    }
  },
  resolveTurn: (draw) => ({
    round: draw.campaign.rounds.length + 1,
    playedAnyway: draw.maybe(someRegions(draw), 20),
  }),
}
