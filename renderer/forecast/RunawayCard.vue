<script setup lang="ts">
import { PRESET_NAMES, shippedPreset, type PresetName } from '../../shared/campaign/presets/shipped'
import { useWords } from '../../shared/figures/use-words'
import SelectField from '../ui/SelectField.vue'
import { useForecast } from './use-forecast'

const props = defineProps<{
  preset: PresetName
  size: { players: number; rounds: number }
  place: number
}>()
defineEmits<{ choose: [preset: PresetName] }>()
const { t, text, percent } = useWords()

const answer = useForecast(() => ({
  preset: props.preset,
  players: props.size.players,
  lastRound: props.size.rounds,
}))
</script>

<template>
  <div class="card stack grow">
    <SelectField
      :aria-label="t('forecast.preset', { place })"
      :value="preset"
      :options="PRESET_NAMES"
      :label="(each) => text(shippedPreset(each).name)"
      @choose="$emit('choose', $event)"
    />
    <div class="figure">
      <b v-if="answer.forecast" class="runaway">{{ percent(answer.forecast.runaway) }}</b>
      <progress v-else :value="answer.progress" :aria-label="t('forecast.working')" />
    </div>
    <p class="small soft">{{ t('forecast.runaway') }}</p>
  </div>
</template>

<style scoped>
.card {
  gap: 0.2rem;
}
.figure {
  align-content: center;
  height: 2.6rem;
  font: 600 1.9rem/1 var(--serif);
}
progress {
  display: block;
  width: 100%;
}
</style>
