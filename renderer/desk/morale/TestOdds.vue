<script setup lang="ts">
import { computed } from 'vue'
import { approximately, fractionText } from '../../../shared/dice/odds'
import { chanceIn, resultsOf } from '../../../shared/figures/morale/morale-words'
import StrengthTrack from '../../../shared/figures/morale/StrengthTrack.vue'
import { useWords } from '../../../shared/figures/use-words'
import { strengthLeft, unitOf } from '../../../shared/rules/field'
import { standingFor, type Effort } from '../../../shared/rules/morale/effort'
import { boxReached, type Test } from '../../../shared/rules/morale/procedures'
import { qualityOf, zoneOf } from '../../../shared/rules/morale/tables'
import { useMorale } from './use-morale'

const props = defineProps<{ test: Test; effort: Effort; canSpend: boolean }>()
const { morale, tables } = useMorale()
const { t, percent } = useWords()

const { field } = morale.value
const unit = unitOf(field, props.effort.unitId)
const quality = qualityOf(tables, unit.traits.quality)

const cases = computed(() => {
  const standing = standingFor(morale.value, props.effort)
  const spent = standing.activationPoints
  return (props.canSpend ? [0, spent || 1] : [0]).map((points) => {
    const box = boxReached({ ...standing, activationPoints: points }, tables)
    return { points, box, zone: zoneOf(box, quality), isChosen: points === spent }
  })
})
const reached = computed(() =>
  cases.value.toSorted((a, b) => Number(b.isChosen) - Number(a.isChosen)).map(({ box }) => box),
)
</script>

<template>
  <StrengthTrack
    :name="unit.name"
    :quality
    :full="unit.fullStrength"
    :left="strengthLeft(field, unit)"
    :reached
  />
  <table class="grid" :aria-label="t('dice.odds')">
    <thead>
      <tr>
        <td />
        <th v-for="result in resultsOf(test)" :key="result">{{ t(`morale.result.${result}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ points, box, zone, isChosen } in cases" :key="points" :class="{ isChosen }">
        <th scope="row">
          {{ points ? t('morale.desk.withPoints', { points }) : t('morale.desk.withoutPoints') }}
          <small>{{ t('morale.desk.box', { box }) }}, {{ t(`morale.zone.${zone}`) }}</small>
        </th>
        <td
          v-for="result in resultsOf(test)"
          :key="result"
          :title="fractionText(chanceIn(zone, result, tables))"
        >
          {{ percent(approximately(chanceIn(zone, result, tables))) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.strength-track {
  font-size: 1.35rem;
}
.isChosen {
  background: var(--accent-wash);
  font-weight: 600;
}
.grid small {
  font-weight: 400;
}
</style>
