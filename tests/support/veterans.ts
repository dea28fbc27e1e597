import { typedMark } from '../../shared/campaign/armies/offers'
import { Feud } from './feud'

export const [LORD, FOOT, HORSE] = ['Ann’s lord', 'Ann’s foot', 'Ann’s horse']
export const [WIN, LOSS] = [
  [9, 1],
  [1, 9],
]
export const XP = { id: 'xp', name: 'XP', of: 'unit', min: 0 }
export const gain = (add, more) => [{ add, to: 'xp', ...more }]
export const ABILITIES = {
  ...{ id: 'abilities', name: 'Abilities', of: 'unit', dice: 'D6', plus: 'xp' },
  rows: [
    { from: 1, name: 'Nothing' },
    ...[
      [6, 'Swift'],
      [9, 'Stubborn'],
      [15, 'Dreaded'],
    ].map(([from, name]) => ({ from, name, mark: true, then: [{ set: 0, to: 'xp' }] })),
  ],
}

export function feudUnder({ settings, tracks = [XP], ...parts }) {
  const feud = new Feud({
    preset: { format: 'bivouac-preset', version: 1, name: 'Ours', settings, tracks, ...parts },
  })
  feud.do({ type: 'editRoster', playerId: feud.id('Ann'), changes: { points: 600 } })
  return feud
}

export const xp = (feud, name, round) => feud.veteran(name, round).record.trackValue('xp')
export const atWill = (feud, name, table, dice) => feud.roll(name, table, dice, { atWill: true })
export const mark = (feud, name, typed) =>
  feud.do({ type: 'adjust', change: typedMark(feud.campaign, feud.subject(name), typed) })
export const act = (feud, name, at = 0) =>
  feud.try({ type: 'takeAction', actionId: feud.campaign.actions[at].id, ...feud.subject(name) })
