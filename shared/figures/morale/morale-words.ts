import type Fraction from 'fraction.js'
import { isMessage } from '../../core/message'
import { chanceOf } from '../../dice/odds'
import type { Words } from '../../locales/words'
import { zoneRoll, type Test, type TestResult } from '../../rules/morale/procedures'
import type { MoraleUnit } from '../../rules/morale/state'
import { lineName, NEVER, qualityOf, REACTIONS } from '../../rules/morale/tables'
import type { MoraleTables, TableLine, Zone } from '../../rules/morale/tables'

export function nameOfLine(list: 'qualities' | 'modifiers', line: TableLine, words: Words): string {
  const name = lineName(list, line)
  return isMessage(name) ? words.tell(name) : name
}

/** "Infantry · Line · Light" */
export function troopSummary({ traits }: MoraleUnit, tables: MoraleTables, words: Words): string {
  return [
    words.t(`choice.kind.${traits.kind}`),
    nameOfLine('qualities', qualityOf(tables, traits.quality), words),
    ...(traits.light ? [words.t('trait.light')] : []),
  ].join(' · ')
}

/** "4+" */
export function needsText(needs: number, { t }: Words): string {
  if (needs === NEVER) return t('morale.tables.never')
  return needs === 6 ? '6' : `${needs}+`
}

export function resultsOf(test: Test): readonly TestResult[] {
  return test === 'morale' ? REACTIONS : ['pass', 'fail']
}

export function chanceIn(zone: Zone, result: TestResult, tables: MoraleTables): Fraction {
  const test = result === 'pass' || result === 'fail' ? 'square' : 'morale'
  return chanceOf(zoneRoll(test, zone, tables), (outcome) => outcome === result)
}
