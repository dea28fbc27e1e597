/** The map's part in each round of the fold. */
import { sum } from '../../core/lists'
import { regionValues } from '../map/ground'
import { rankedPlayers } from '../model/lookup'
import { POINTS, ADDED_VALUE } from '../model/tracks'
import { fruitfulRealmOf } from './map-effects'
import { holdersOfPlayer, momentIn, sceneOfAForce, sceneOnTheMap } from './map-scenes'
import type { RoundInPlay, Runner } from './runner'

/** Once the marches are made, the rules run for each held region and then for each force. */
export function runMapRules(runner: Runner, now: RoundInPlay, source: string): void {
  const { region: regionRules, force: forceRules } = now.rules
  if (regionRules.length + forceRules.length === 0) return
  const moment = momentIn(runner.campaign, now, 'marched')
  for (const [region, ownerId] of regionRules.length > 0 ? moment.state.owners : []) {
    const holders = { ...holdersOfPlayer(runner.campaign, ownerId, now.number), region }
    runner.run(regionRules, sceneOnTheMap(runner, moment, holders, source))
  }
  for (const force of moment.state.forces.values()) {
    if (force.regionId) runner.run(forceRules, sceneOfAForce(runner, moment, force, source))
  }
}

/** Brings each player's points in line with what their regions are now worth. `scored` is what they had. */
export function scoreRegions(runner: Runner, now: RoundInPlay, scored: Map<string, number>): void {
  const { campaign, accounts } = runner
  if (!now.settings.regionsScore && scored.size === 0) return
  const valueOf = regionValues(campaign, now.number)
  for (const { id: player } of rankedPlayers(campaign)) {
    const realm = now.settings.regionsScore ? fruitfulRealmOf(runner, now, player) : []
    const worth = sum(
      realm.map(({ id }) => valueOf(id) + accounts.valueOf(ADDED_VALUE, { region: id })),
    )
    accounts.add(POINTS, { player }, worth - (scored.get(player) ?? 0), { kind: 'land' })
    scored.set(player, worth)
  }
}
