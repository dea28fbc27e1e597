import { say } from '../../core/message'
import type { TableLayout } from '../../table/layout'

export function raidLayout(widthCm: number): TableLayout {
  return {
    widthCm: 150,
    depthCm: widthCm,
    zonesRun: 'across',
    zones: [
      { fromCm: 0, toCm: 60, label: say('raid.zone.a'), note: say('raid.zone.exit') },
      {
        fromCm: 60,
        toCm: 90,
        label: say('raid.zone.b'),
        note: say('raid.zone.camp'),
        shaded: true,
      },
      { fromCm: 90, toCm: 120, label: say('raid.zone.c'), note: say('raid.zone.open') },
      {
        fromCm: 120,
        toCm: 150,
        label: say('raid.zone.c'),
        note: say('role.attacker'),
        shaded: true,
      },
    ],
    pieces: [],
  }
}
