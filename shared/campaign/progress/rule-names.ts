import { say, type Message } from '../../core/message'
import { isCalled } from '../../core/wording'
import { rowsNamedBy, scenariosNamedBy, tracksNamedBy, type ClubRule } from '../model/club-rules'
import type { Scale } from '../model/scale'
import type { Campaign } from '../model/schema'
import { findTrack } from '../model/tracks'
import { findScenario } from '../scenarios/scenarios'

/** The fault of a rule that names a track, a scenario or a row which the campaign does not have. */
export function unknownNameInRule(
  rule: ClubRule,
  known: Pick<Campaign, 'tracks' | 'scenarios'>,
  { rows }: Scale,
): Message | undefined {
  const track = tracksNamedBy(rule).find((id) => !findTrack(known, id).ok)
  if (track) return say('track.unknown', { name: track })
  const scenario = scenariosNamedBy(rule).find((id) => !findScenario(known, id).ok)
  if (scenario) return say('rule.fault.scenario', { name: scenario })
  const row = rowsNamedBy(rule).find((name) => !rows.some((it) => isCalled(it.name, name)))
  return row ? say('rule.fault.row', { name: row }) : undefined
}
