/** Generators for the commands on the club's own scale, tracks, rules and words. */

import { STATUSES } from '../../../shared/campaign/model/fate-status'
import { countsATrack, RULE_OUTCOMES, TRIGGERS } from '../../../shared/campaign/model/club-rules'
import { VOCABULARY } from '../../../shared/campaign/model/vocabulary'
import { isWithinReach } from '../../../shared/campaign/progress/rule-names'
import { everyTrack } from '../../../shared/campaign/model/parts-in-use'
import { SCALE_MEASURES } from '../../../shared/campaign/model/scale'
import { ownRules, settingsAt, tablesIn } from '../../../shared/campaign/model/settings'
import { TRACK_HOLDERS } from '../../../shared/campaign/model/tracks'
import { scaleOf } from '../../../shared/campaign/results/scales'
import { range } from '../../../shared/core/lists'
import { textIn } from '../../../shared/core/wording'

const fromRound = (draw) => draw.one([1, 1, draw.round(), draw.round() + 1])
const anyTrack = (draw) => draw.one(everyTrack(draw.campaign)).id
const ownTrack = (draw) => draw.referredTo(draw.campaign.tracks, draw.campaign.adjustments).id
const anyOwnRule = (draw) => draw.one(ownRules(settingsAt(draw.campaign, draw.round())))

export function anyScale(draw) {
  const rows = range(draw.int(2, 4)).map((at) => ({
    from: at * 3,
    name: draw.one([`Row ${at}`, `Line ${at}`]),
    draw: at === 0 && draw.chance(80),
    points: [draw.figure(-1000, 20, 1000), draw.int(0, 10)],
    fallBack: draw.maybe(draw.one([2, 'scatter'])),
  }))
  return { by: draw.one(SCALE_MEASURES), rows }
}

export function anyTerms(draw) {
  return draw.fields({
    min: draw.int(-2, 0),
    max: draw.int(5, 9),
    mostPerRound: draw.int(0, 4),
    reset: true,
    weight: draw.one([1, -1, 0.5]),
    weightPer: 2,
    ranks: [{ from: 2, name: draw.name() }],
  })
}

/** The conditions and effects of a rule, a row or an action. */
export function anyRuleLike(draw, context) {
  const { conditions, verbs, countedBy } = VOCABULARY[context]
  const isReachable = (holder) => isWithinReach(holder, context)
  const track = () => draw.one(everyTrack(draw.campaign).filter(isReachable)).id
  const tables = [...tablesIn(settingsAt(draw.campaign, 1))]
    .filter(([, table]) => isReachable(table))
    .map(([id]) => id)
  const markKind = () => draw.one([...tables, 'Steady', ['Row 1', 'Steady']])
  const threshold = () => ({ track: track(), value: draw.int(0, 4) })
  const values = {
    outcome: draw.one(RULE_OUTCOMES),
    row: textIn('en', draw.one(scaleOf(settingsAt(draw.campaign, 1)).rows).name),
    role: 'attacker',
    scenario: draw.scenarioId(),
    ...{ atLeast: threshold(), reached: threshold(), behind: threshold() },
    ...{ mark: markKind(), status: draw.one(STATUSES), leftAtLeast: 50, grewBy: 1 },
    ...{ kind: draw.one(['cavalry', ['infantry', 'other']]), keyword: 'foot' },
    ...{ terrain: 'plain', holder: draw.one(['own', 'nobody', 'enemy', 'beaten']) },
  }
  const someConditions = (most) =>
    Object.fromEntries(
      draw.some(conditions, most).map((name) => [name, values[name] ?? draw.chance()]),
    )
  const effect = () => {
    const verb = draw.one(verbs.filter((it) => it !== 'roll' || tables.length > 0))
    if (verb === 'roll') return { roll: draw.one(tables) }
    if (verb === 'removeMarks') return { removeMarks: markKind(), most: draw.maybe(1) }
    const fixed = { die: true, take: true, giveMark: 'Steady', recoverOn: 4 }[verb]
    if (fixed) return { [verb]: fixed }
    const per = draw.maybe(draw.one(countedBy))
    const isSigned = ['add', 'set', 'budget'].includes(verb)
    return {
      [verb]: verb === 'recover' ? 40 : draw.int(isSigned ? -3 : 0, isSigned ? 5 : 2),
      per,
      to: verb === 'add' || verb === 'set' ? track() : undefined,
      of: countsATrack({ per }) ? track() : undefined,
      mark: per === 'mark' ? markKind() : undefined,
    }
  }
  return { if: someConditions(2), unless: someConditions(1), then: draw.times(2, effect) }
}

export function anyRule(draw, on = draw.one(TRIGGERS)) {
  return { on, ...anyRuleLike(draw, on) }
}

export const CLUB_COMMANDS = {
  addTrack: (draw) => ({ name: draw.name(), of: draw.one(TRACK_HOLDERS) }),
  editTrack: (draw) => ({
    trackId: ownTrack(draw),
    changes: draw.fields({
      name: draw.name(),
      of: draw.one(TRACK_HOLDERS),
      start: draw.one([null, 5]),
      retired: null,
    }),
  }),
  setTrackTerms: (draw) => ({
    trackId: ownTrack(draw),
    fromRound: fromRound(draw),
    terms: anyTerms(draw),
  }),
  removeTrack: (draw) => ({ trackId: ownTrack(draw) }),
  setScale: (draw) => ({
    fromRound: fromRound(draw),
    scale: draw.chance(25) ? null : anyScale(draw),
  }),
  setRule: (draw) => ({
    fromRound: fromRound(draw),
    id: draw.chance(30) ? anyOwnRule(draw).id : undefined,
    rule: anyRule(draw),
  }),
  removeRule: (draw) => ({ fromRound: fromRound(draw), id: anyOwnRule(draw).id }),
  setAwards: (draw) => ({
    awards: draw.some([
      { merit: 'road' },
      { most: anyTrack(draw) },
      { name: draw.name(), to: draw.playerIds(1) },
    ]),
  }),
  writeHouseRules: (draw) => ({ text: draw.prose() }),
  writeNote: (draw) => ({ playerId: draw.player().id, note: draw.prose() }),
  setGuest: (draw) => ({ playerId: draw.player().id, guest: draw.chance() }),
  markListChecked: (draw) => ({ playerId: draw.player().id, checked: draw.chance(80) }),
}
