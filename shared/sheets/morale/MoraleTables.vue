<script setup lang="ts">
import type { RuleOptions } from '../../battle/rule-sets'
import { nameOfLine } from '../../figures/morale/morale-words'
import TestTable from '../../figures/morale/TestTable.vue'
import ZoneName from '../../figures/morale/ZoneName.vue'
import { useWords } from '../../figures/use-words'
import { MORALE_REFERENCE } from '../../rules/morale/definition'
import { BONUSES, ZONES, type Quality, type Zone } from '../../rules/morale/tables'
import RuleColumns from '../RuleColumns.vue'

const props = defineProps<{ options: RuleOptions; withoutRules?: boolean }>()
const words = useWords()
const { t, signed } = words

const tables = props.options.moraleTables
const modifiers = [
  ...BONUSES.map((each) => ({
    name: t(`morale.bonuses.${each}`),
    value: tables.bonuses[each],
  })),
  ...tables.modifiers.map((line) => ({ ...line, name: nameOfLine('modifiers', line, words) })),
]

function boxesOf({ from }: Quality, zone: Zone): string {
  if (zone === 'green') return t('morale.tables.andUp', { from: from.green })
  if (zone === 'red') return t('morale.tables.below', { to: from.orange - 1 })
  const to = from[zone === 'yellow' ? 'green' : 'yellow'] - 1
  return to === from[zone] ? words.number(to) : `${words.number(from[zone])}–${words.number(to)}`
}
</script>

<template>
  <section class="condition">
    <h2>{{ t('ruleSet.morale.name') }}</h2>
    <RuleColumns
      v-if="!withoutRules"
      :reference="MORALE_REFERENCE"
      :options
      :credit="t('ruleSet.morale.credit')"
    />

    <section class="whole">
      <h3>{{ t('morale.tables.tests') }}</h3>
      <TestTable :tables />
    </section>
    <div class="worked">
      <section>
        <h3>{{ t('morale.tables.modifiers') }}</h3>
        <table class="modifiers">
          <tbody>
            <tr v-for="({ name, value }, at) in modifiers" :key="at">
              <td>{{ name }}</td>
              <td class="figure">
                <b>{{ signed(value) }}</b>
              </td>
            </tr>
          </tbody>
        </table>
      </section>
      <section>
        <h3>{{ t('morale.tables.zones') }}</h3>
        <table class="grid zones">
          <thead>
            <tr>
              <th>{{ t('trait.quality') }}</th>
              <th v-for="zone in ZONES" :key="zone"><ZoneName :zone /></th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="quality in tables.qualities" :key="quality.id">
              <th>{{ nameOfLine('qualities', quality, words) }}</th>
              <td v-for="zone in ZONES" :key="zone">{{ boxesOf(quality, zone) }}</td>
            </tr>
          </tbody>
        </table>
        <p class="detail">{{ t('morale.note.tables') }}</p>
      </section>
    </div>
  </section>
</template>
