<script setup lang="ts">
import type { Desk } from '../../battle/desk'
import ClockOdds from '../../figures/ClockOdds.vue'
import { useWords } from '../../figures/use-words'
import { CLOCK_END } from '../../rules/encounter/procedures'
import TickBoxes from '../TickBoxes.vue'
import OpeningRolls from './OpeningRolls.vue'

const props = defineProps<{ muster: Desk }>()
const { t, list } = useWords()

const { options, forces } = props.muster
const RESERVE_LINES = 4
</script>

<template>
  <OpeningRolls :muster />

  <section class="whole">
    <h3>{{ t('encounter.sheet.reserves') }}</h3>
    <table class="tally reserves">
      <thead>
        <tr>
          <template v-for="(force, side) in forces" :key="side">
            <th>{{ list(force.names) }}</th>
            <th class="pencil">{{ t('encounter.sheet.arrived') }}</th>
          </template>
        </tr>
      </thead>
      <tbody>
        <tr v-for="line in RESERVE_LINES" :key="line">
          <td />
          <td class="pencil" />
          <td />
          <td class="pencil" />
        </tr>
      </tbody>
    </table>
  </section>

  <section v-if="options.encounterEnding === 'clock'" class="whole">
    <h3>{{ t('encounter.sheet.clock') }}</h3>
    <p class="track"><TickBoxes :count="CLOCK_END" numbered /></p>
    <ClockOdds :total="0" :turn="1" />
  </section>
  <section v-else class="whole">
    <h3>{{ t('encounter.sheet.turns') }}</h3>
    <p class="track">
      <TickBoxes
        :count="options.encounterEnding === 'turns' ? options.encounterTurns : 12"
        numbered
      />
    </p>
  </section>
</template>
