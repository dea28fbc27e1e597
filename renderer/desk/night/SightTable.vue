<script setup lang="ts">
import { useWords } from '../../../shared/figures/use-words'
import {
  formations,
  glows,
  isAflame,
  isLit,
  sightOf,
  stumbles,
} from '../../../shared/rules/night/state'
import type { Night, NightUnit } from '../../../shared/rules/night/state'
import { useDesk } from '../use-desk'

const props = defineProps<{ night: Night }>()
const { order } = useDesk()
const { t, list } = useWords()

const { state, field } = props.night
const seeing = formations(props.night)
const hasLights = field.forces.some(({ lights }) => lights > 0)

function toggle(step: 'night.torches' | 'night.light', { id }: NightUnit): Promise<void> {
  return order({ step, input: { unitId: id } })
}

function inchesOf(unit: NightUnit): string {
  const inches = sightOf(props.night, unit)
  return inches === undefined ? '–' : t('count.inches', { inches })
}
</script>

<template>
  <table class="ledger small">
    <template v-for="(force, side) in field.forces" :key="side">
      <thead>
        <tr>
          <th>{{ list(force.names) }}</th>
          <th>{{ t('trait.vision') }}</th>
          <th class="figure">{{ t('night.sees') }}</th>
          <th>{{ t('trait.torches') }}</th>
          <th v-if="hasLights">{{ t('night.nearLight') }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="unit in force.units.filter((each) => seeing.includes(each))" :key="unit.id">
          <td class="holds-names">{{ unit.shortName ?? unit.name }}</td>
          <td>{{ t(`choice.vision.${unit.traits.vision}`) }}</td>
          <td class="figure">
            <b>{{ inchesOf(unit) }}</b>
          </td>
          <td>
            <template v-if="glows(night, unit)">{{ t('trait.luminescent') }}</template>
            <button
              v-else-if="unit.traits.torches"
              type="button"
              class="link"
              :disabled="field.turn === 0"
              @click="toggle('night.torches', unit)"
            >
              {{ t(isAflame(night, unit) ? 'night.douse' : 'night.kindle') }}
            </button>
          </td>
          <td v-if="hasLights">
            <input
              type="checkbox"
              :aria-label="t('trait.of', { trait: t('night.nearLight'), unit: unit.name })"
              :checked="state.nearLight.includes(unit.id)"
              :disabled="field.turn === 0"
              @click.prevent="toggle('night.light', unit)"
            />
          </td>
          <td class="figure">
            <span v-if="isLit(night, unit)" class="tag accent">{{ t('night.lit') }}</span>
            <span v-if="stumbles(night, unit)" class="tag" :title="t('night.dangerHint')">{{
              t('night.danger')
            }}</span>
          </td>
        </tr>
      </tbody>
    </template>
  </table>
  <p class="small soft">
    <span class="tag">{{ t('night.danger') }}</span> {{ t('night.dangerHint') }}
  </p>
</template>

<style scoped>
.ledger :is(td, th) {
  padding: 0.12rem 0.35rem;
}
.ledger thead:not(:first-child) :is(th, td) {
  padding-top: 0.7rem;
}
th:not(:first-child) {
  white-space: nowrap;
}
.tag + .tag {
  margin-left: 0.2rem;
}
</style>
