import { findPlayerNamed, playerOf } from '../../shared/campaign/model/lookup'
import { trackOf } from '../../shared/campaign/model/tracks'
import { holdersAt } from '../../shared/campaign/progress/attendees'
import { stateAfter } from '../../shared/campaign/progress/state'
import { houseRules } from '../../shared/campaign/reports/house-rules'
import { teamStandings } from '../../shared/campaign/standings/teams'
import { Club } from './club'
import { told } from './results'

/** A club that plays by a preset of its own, and arranges its own games. */
export class League extends Club {
  constructor(names, { settings, ...parts } = {}) {
    const preset = {
      format: 'bivouac-preset',
      version: 1,
      name: 'Ours',
      settings: { pairing: 'free', ...settings },
      ...parts,
    }
    super(names, { preset })
  }

  /** Each side is a name, or several. A name that no player has is a guest's. */
  game(first, second, scores, more = {}) {
    const idsOf = (names) =>
      [names]
        .flat()
        .map((name) => (findPlayerNamed(this.campaign, name).ok ? this.id(name) : { guest: name }))
    return this.do({ type: 'recordGame', sides: [idsOf(first), idsOf(second)], scores, ...more })
  }

  player(name) {
    return playerOf(this.campaign, this.id(name))
  }

  enter(name, trackId, amount, round = this.campaign.rounds.length) {
    const subjectId = holdersAt(this.campaign, this.player(name), round)[
      trackOf(this.campaign, trackId).of
    ]
    return this.do({ type: 'adjust', round, change: { kind: 'track', trackId, subjectId, amount } })
  }

  value(name, trackId, round) {
    return stateAfter(this.campaign, round).valueFor(
      this.player(name),
      trackOf(this.campaign, trackId),
    )
  }

  team(team, ...names) {
    for (const name of names) this.do({ type: 'setTeam', playerId: this.id(name), team })
  }

  teamPoints() {
    return Object.fromEntries(
      teamStandings(this.campaign, this.standings()).map(({ team, points }) => [team.name, points]),
    )
  }

  rules() {
    return houseRules(this.campaign).flatMap(({ lines }) => lines.map(told))
  }
}
