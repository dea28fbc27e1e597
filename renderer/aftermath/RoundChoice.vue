<!-- The round after which things are shown as they stood. Unset, it follows the latest. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { range } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'

const chosen = defineModel<number | undefined>({ required: true })
const store = useCampaign()
const { t } = useWords()

const latest = computed(() => store.campaign.rounds.length)

// An undo can make the chosen round the latest, which the menu then calls "now".
watch(latest, (round) => {
  if (chosen.value !== undefined && chosen.value >= round) chosen.value = undefined
})

function labelOf(round: number): string {
  if (round === latest.value) return t('army.now')
  return round === 0 ? t('army.start') : t('army.after', { round })
}
</script>

<template>
  <SelectField
    v-if="latest > 0"
    :aria-label="t('standings.asOf')"
    :value="Math.min(chosen ?? latest, latest)"
    :options="range(latest + 1).toReversed()"
    :label="labelOf"
    @choose="chosen = $event === latest ? undefined : $event"
  />
</template>
