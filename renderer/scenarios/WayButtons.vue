<!-- The ways of choosing a scenario that this campaign can use, as lines of a menu. -->
<script setup lang="ts">
import { computed } from 'vue'
import { WAYS, type Way } from '../../shared/campaign/model/settings'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

/** With no battle, for the whole round. */
defineProps<{ round: number; battleId?: string }>()
const store = useCampaign()
const { t } = useWords()

const ways = computed(() => {
  const { territories, story } = store.campaign
  const usable: Partial<Record<Way, boolean>> = {
    pick: false,
    territory: territories.length > 0,
    story: story.length > 0,
  }
  return WAYS.filter((way) => usable[way] ?? true)
})
</script>

<template>
  <button
    v-for="way in ways"
    :key="way"
    type="button"
    class="line"
    @click="store.send({ type: 'chooseScenarios', round, battleId, way })"
  >
    {{ t('choosing.by', { way: t(`choice.scenarioWay.${way}`) }) }}
  </button>
</template>
