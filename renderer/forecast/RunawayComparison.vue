<!-- How often a leader runs away, under two presets side by side. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { PresetName } from '../../shared/campaign/presets/shipped'
import { clamp } from '../../shared/core/numbers'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import RunawayCard from './RunawayCard.vue'

const MOST = { players: 64, rounds: 20 }

const props = defineProps<{ players: number; rounds: number; first?: PresetName }>()
const { t } = useWords()

const size = ref({ players: 0, rounds: 0 })
const resize = (figure: keyof typeof MOST, value: number): Promise<number> =>
  Promise.resolve((size.value[figure] = clamp(Math.round(value), 2, MOST[figure])))
void resize('players', props.players)
void resize('rounds', props.rounds)

const presets = ref<PresetName[]>([
  props.first ?? 'league',
  props.first === 'attrition' ? 'league' : 'attrition',
])
</script>

<template>
  <div class="row">
    <label v-for="figure in ['players', 'rounds'] as const" :key="figure" class="check">
      {{ t(`forecast.${figure}`) }}
      <NumberField :value="size[figure]" :save="(value) => resize(figure, value)" />
    </label>
  </div>
  <div class="row">
    <RunawayCard
      v-for="(preset, at) in presets"
      :key="at"
      :preset
      :size
      :place="at + 1"
      @choose="presets[at] = $event"
    />
  </div>
</template>
