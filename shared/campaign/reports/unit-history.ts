/** The past of a unit or of an army, in sentences. */

import { groupBy, sum } from '../../core/lists'
import { type Message, say, signedFigure } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { asMessage } from '../../core/wording'
import { tableName } from '../armies/owed-rolls'
import type { Veteran } from '../armies/veterans'
import { namesOn, rosterAt } from '../model/lookup'
import type { Campaign, Seat } from '../model/schema'
import { type Track, trackOf } from '../model/tracks'
import { describeMark, shownMark } from '../progress/marks'
import type { HeldMark, UnitEvent } from '../progress/unit-record'
import { adjustmentEvent, type PastEvent } from './player-history'
import { nameOfRule } from './rule-words'

export function describeUnitEvent(campaign: Campaign, unitId: string, event: UnitEvent): PastEvent {
  const { round } = event
  const changes = describeChanges(campaign, event)
  switch (event.kind) {
    case 'adjustment': {
      const { kind } = event.adjustment.change
      return {
        ...adjustmentEvent(campaign, event.adjustment),
        details: kind === 'action' ? changes : [],
      }
    }
    case 'missed':
      return { round, headline: say('army.missed'), details: [] }
    case 'benched':
      return { round, headline: say('army.stayedOut'), details: changes }
    case 'rule':
      return { round, headline: nameOfRule(campaign, event.rule), details: changes }
    case 'roll': {
      const mark = describeMark(shownMark(campaign, event.mark))
      const headline = say('army.rolled', {
        table: tableName(campaign, event.roll.table) ?? '',
        mark,
      })
      return { round, headline, details: [asMessage(event.mark.text), ...changes] }
    }
    case 'battle': {
      const { battle, outcome, fate, regained } = event
      const isOwn = (seat: Seat): boolean =>
        rosterAt(campaign, seat)?.units.some(({ id }) => id === unitId) ?? false
      const names = battle.sides
        .filter(({ seats }) => !seats.some(isOwn))
        .flatMap((side) => namesOn(campaign, side))
      const fought = say('army.fought', { started: fate.started, lost: fate.lost, regained })
      const headline = say('annals.battle', { outcome: say(`outcome.${outcome}`), names })
      return {
        round,
        headline,
        details: [fought, ...(fate.fled ? [say('army.fled')] : []), ...changes],
      }
    }
  }
}

/** What an event added to each track, in all. */
export function gainsOf(
  campaign: Campaign,
  { entries }: UnitEvent,
): { track: Track; amount: number }[] {
  return [...groupBy(entries, ({ trackId }) => trackId)]
    .map(([id, own]) => ({
      track: trackOf(campaign, id),
      amount: withoutNoise(sum(own.map(({ amount }) => amount))),
    }))
    .filter(({ amount }) => amount !== 0)
}

function describeChanges(campaign: Campaign, event: UnitEvent): Message[] {
  const { before, after } = event
  // A roll's headline already names its own mark.
  const isNew = (mark: HeldMark): boolean =>
    !before.marks.includes(mark) && (event.kind !== 'roll' || mark.id !== event.roll.id)
  return [
    ...gainsOf(campaign, event).map(({ track, amount }) =>
      say('track.moved', { track: track.name, change: signedFigure(amount) }),
    ),
    ...after.marks.filter(isNew).map(({ name }) => say('army.gainsMark', { name })),
    ...before.marks
      .filter((mark) => !after.marks.includes(mark))
      .map(({ name }) => say('army.losesMark', { name })),
  ]
}

/** A unit's tracks, as "Experience 7 (Blooded)". Those that are at 0 and have no rank are left out. */
export function describeUnitTracks({ tracks }: Pick<Veteran, 'tracks'>): Message[] {
  return tracks.flatMap(({ track: { name }, value, rank }) => {
    if (rank) return say('track.rankedFigure', { name, value, rank })
    return value === 0 ? [] : say('track.figure', { name, value })
  })
}
