/** Checks the names that rules, tables and actions use against what the campaign has. */

import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { partsOfAction, type ClubAction } from '../model/actions'
import {
  rowsNamedBy,
  scenariosNamedBy,
  tablesNamedBy,
  tracksNamedBy,
  type RuleContext,
  type RuleEffect,
  type RuleLike,
} from '../model/club-rules'
import { partsOfTable, type DiceTable } from '../model/dice-tables'
import { hasRowNamed, type Scale } from '../model/scale'
import type { Campaign } from '../model/schema'
import { settingsAt, tablesIn } from '../model/settings'
import { findTrack, isOfAPlayer, trackOf, type Track } from '../model/tracks'
import { holdersPresent } from '../model/vocabulary'
import { scaleOf } from '../results/scales'
import { findScenario } from '../scenarios/scenarios'

export interface Known extends Pick<Campaign, 'tracks' | 'scenarios'> {
  scale: Scale
  tables: Map<string, DiceTable>
}

export function knownAt(campaign: Campaign, round: number): Known {
  const settings = settingsAt(campaign, round)
  return {
    tracks: campaign.tracks,
    scenarios: campaign.scenarios,
    scale: scaleOf(settings),
    tables: tablesIn(settings),
  }
}

export function unknownNameInRule(
  rule: RuleLike,
  context: RuleContext,
  known: Known,
): Message | undefined {
  const track = tracksNamedBy(rule).find((id) => !findTrack(known, id).ok)
  if (track) return say('track.unknown', { name: track })
  const table = tablesNamedBy(rule).find((id) => !known.tables.has(id))
  if (table) return say('diceTable.unknown', { name: table })
  const scenario = scenariosNamedBy(rule).find((id) => !findScenario(known, id).ok)
  if (scenario) return say('rule.fault.scenario', { name: scenario })
  const row = rowsNamedBy(rule).find((name) => !hasRowNamed(known.scale, name))
  if (row) return say('rule.fault.row', { name: row })
  return mixedTables(rule, known) ?? missingHolder(rule, context, known)
}

function mixedTables({ then }: RuleLike, { tables }: Known): Message | undefined {
  const isMixed = ({ roll = [] }: RuleEffect): boolean =>
    new Set([roll].flat().map((id) => tables.get(id)?.of)).size > 1
  return then.some(isMixed) ? say('rule.fault.mixedTables') : undefined
}

/** Only a game's rules can read a unit's track without a unit, as its sum over the force. */
function missingHolder(rule: RuleLike, context: RuleContext, known: Known): Message | undefined {
  const changed = rule.then.flatMap(({ to }) => to ?? [])
  const isASum = ({ id, of }: Track): boolean =>
    context === 'game' && of === 'unit' && !changed.includes(id)
  const named = [
    ...tracksNamedBy(rule)
      .map((id) => trackOf(known, id))
      .filter((track) => !isASum(track)),
    ...tablesNamedBy(rule).flatMap((id) => known.tables.get(id) ?? []),
  ]
  const stray = named.find((it) => !isWithinReach(it, context))
  return stray && say(`rule.fault.needs.${stray.of}`, { name: stray.name })
}

/** Whether the holder of a track or a table is there on an occasion. */
export function isWithinReach({ of }: Pick<Track, 'of'>, context: RuleContext): boolean {
  return isOfAPlayer({ of }) || holdersPresent(context).some((holder) => holder === of)
}

export function unknownNameInAction(action: ClubAction, known: Known): Message | undefined {
  return partsOfAction(action)
    .map((part) => unknownNameInRule(part, `${action.of}Deed`, known))
    .find(Boolean)
}

/** `known` already holds the table, so that one which leads back to itself is found. */
export function unknownNameInTable(id: string, known: Known): Message | undefined {
  const table = present(known.tables.get(id))
  const unknown = partsOfTable(table)
    .map((part) => unknownNameInRule(part, `${table.of}Deed`, known))
    .find(Boolean)
  if (unknown) return unknown
  const rolledBy = (other: DiceTable | undefined): string[] =>
    other ? partsOfTable(other).flatMap(tablesNamedBy) : []
  const reached = new Set(rolledBy(table))
  for (const next of reached) {
    for (const further of rolledBy(known.tables.get(next))) reached.add(further)
  }
  return reached.has(id) ? say('diceTable.fault.loop', { name: table.name }) : undefined
}
