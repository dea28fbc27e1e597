<!-- One army's tracks. A page breaks between commands, never inside one that fits a page. -->
<script setup lang="ts">
import { troopSummary } from '../../figures/morale/morale-words'
import StrengthTrack from '../../figures/morale/StrengthTrack.vue'
import ZoneName from '../../figures/morale/ZoneName.vue'
import { useWords } from '../../figures/use-words'
import { branchesOf, treeOf, troopsUnder, type Branch } from '../../rosters/order-of-battle'
import { strengthLeft, type Force, type Losses } from '../../rules/field'
import { boxesLost, type MoraleUnit } from '../../rules/morale/state'
import { qualityOf, ZONES, type MoraleTables } from '../../rules/morale/tables'
import type { MoraleTraits } from '../../rules/morale/traits'
import { BLANK_ROWS } from '../blanks'
import TickBoxes from '../TickBoxes.vue'

const props = defineProps<{
  force: Pick<Force<MoraleTraits>, 'names' | 'units' | 'echelons'>
  field: Losses
  tables: MoraleTables
}>()
const words = useWords()
const { t, list } = words

const BLANK_TRACK = 12
const branches = branchesOf(treeOf(props.force))

function strengthOf(branch: Branch<MoraleUnit>): string {
  const { lost, boxes } = boxesLost(props.field, troopsUnder(branch))
  if (boxes === 0) return ''
  return lost > 0 ? t('morale.boxesLost', { lost, boxes }) : t('count.pf', { count: boxes })
}
</script>

<template>
  <table class="order" :class="{ short: force.units.length < 25 }">
    <thead>
      <tr>
        <td colspan="4">
          <div class="army-head">
            <h2>{{ t('morale.sheet.order') }} · {{ list(force.names) }}</h2>
            <p class="detail key"><ZoneName v-for="zone in ZONES" :key="zone" :zone /></p>
          </div>
        </td>
      </tr>
      <tr>
        <th>{{ t('roster.unit') }}</th>
        <th>{{ t('trait.formation') }}</th>
        <th>{{ t('morale.sheet.track') }}</th>
        <th class="pencil">{{ t('morale.sheet.marker') }}</th>
      </tr>
    </thead>
    <tbody
      v-for="branch in force.units.length ? branches : []"
      :key="branch.echelon?.id"
      :class="[`depth-${branch.depth}`, { opens: !branch.troops.length && branch.branches.length }]"
    >
      <tr class="command">
        <td colspan="2">
          <b>{{ branch.echelon?.name ?? t('order.level.army') }}</b>
          <span class="detail">{{ ' ' }}{{ strengthOf(branch) }}</span>
        </td>
        <td colspan="2">
          <span v-for="leader in branch.leaders" :key="leader.id" class="leader">
            <component :is="strengthLeft(field, leader) ? 'span' : 's'">{{
              leader.name
            }}</component>
            · {{ t('trait.activationPoints') }}
            <TickBoxes :count="leader.traits.activationPoints" />
          </span>
        </td>
      </tr>
      <tr v-for="unit in branch.troops" :key="unit.id">
        <td>
          <b>{{ unit.name }}</b>
          <div class="detail">{{ troopSummary(unit, tables, words) }}</div>
          <div v-for="(mark, at) in unit.honours" :key="at" class="detail honour">
            {{ words.tell(mark) }}
          </div>
        </td>
        <td class="detail formation">{{ t(`choice.formation.${unit.traits.formation}`) }}</td>
        <td class="boxes">
          <StrengthTrack
            :name="unit.name"
            :quality="qualityOf(tables, unit.traits.quality)"
            :full="unit.fullStrength"
            :left="strengthLeft(field, unit)"
          />
        </td>
        <td class="pencil" />
      </tr>
    </tbody>
    <tbody v-if="force.units.length === 0">
      <tr v-for="row in BLANK_ROWS" :key="row">
        <td />
        <td class="formation" />
        <td class="boxes">
          <StrengthTrack
            name=""
            :quality="qualityOf(tables, 'line')"
            :full="BLANK_TRACK"
            :left="BLANK_TRACK"
          />
        </td>
        <td class="pencil" />
      </tr>
    </tbody>
  </table>
</template>
