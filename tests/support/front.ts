import { groundAfter } from '../../shared/campaign/map/ground'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { findRegionNamed, territoryOf } from '../../shared/campaign/map/territories'
import { findForceNamed, standingForces } from '../../shared/campaign/forces/standing-forces'
import { playerOf } from '../../shared/campaign/model/lookup'
import { stateAfter } from '../../shared/campaign/progress/state'
import { textIn } from '../../shared/core/wording'
import { Club } from './club'
import { valueOf } from './results'

/** A campaign on a bare grid of squares, A1 to F6, whose forces and regions go by their names. */
export class Front extends Club {
  constructor({ players = ['Ann', 'Bob', 'Cy'], side = 6, shape = 'square', ...settings } = {}) {
    super(players, { orders: true, ...settings })
    const picture = { url: 'data:image/png;base64,iVBORw0KGgo=', width: 600, height: 600 }
    // Over a picture, a grid has no terrain and no rivers of its own.
    this.do({ type: 'setMapPicture', ...picture })
    this.do({ type: 'generateGrid', grid: { shape, columns: side, rows: side }, overPicture: true })
  }

  region(name) {
    return valueOf(findRegionNamed(this.campaign, name)).id
  }

  regions(names) {
    return names
      .split(' ')
      .filter(Boolean)
      .map((name) => this.region(name))
  }

  force(name) {
    return valueOf(findForceNamed(this.campaign, name))
  }

  /** Takes `{ 'Ann 1': 'A1' }`: a force's name starts with its owner's. */
  raise(places) {
    for (const [name, region] of Object.entries(places)) {
      this.do({
        type: 'raiseForce',
        name,
        ownerId: this.id(name.split(' ')[0]),
        regionId: this.region(region),
      })
    }
    return this
  }

  amend(name, changes) {
    return this.do({ type: 'editForce', forceId: this.force(name).id, changes })
  }

  give(owner, names) {
    return this.do({ type: 'paintOwner', regionIds: this.regions(names), ownerId: this.id(owner) })
  }

  actionId(name) {
    return this.campaign.actions.find((action) => textIn('en', action.name) === name).id
  }

  order(name, path, { action, forced } = {}) {
    const order = { path: this.regions(path), actionId: action && this.actionId(action), forced }
    return this.do({ type: 'giveOrder', forceId: this.force(name).id, order })
  }

  /** Takes `{ 'Ann 1': 'B1 C1' }`. */
  turn(paths = {}, options = {}) {
    for (const [name, path] of Object.entries(paths)) this.order(name, path)
    return this.do({ type: 'resolveTurn', round: this.campaign.rounds.length + 1, ...options })
  }

  places() {
    const nameOf = (id) => (id ? textIn('en', territoryOf(this.campaign, id).name) : 'off')
    return Object.fromEntries(
      standingForces(this.campaign).map(({ name, regionId }) => [name, nameOf(regionId)]),
    )
  }

  owner(name) {
    const id = holdingsAfter(this.campaign).get(this.region(name))
    return id && playerOf(this.campaign, id).name
  }

  border(first, second) {
    return groundAfter(this.campaign).borderBetween(this.region(first), this.region(second))
  }

  value(trackId, subjectId) {
    return stateAfter(this.campaign).balanceOf(trackId, subjectId)
  }

  marks(subjectId) {
    return stateAfter(this.campaign)
      .marksOn(subjectId)
      .map(({ name }) => textIn('en', name))
  }
}
