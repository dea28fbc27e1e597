<!-- What a battle is about: its chapter, its stake and its scenario's briefing. -->
<script setup lang="ts">
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { useWords } from '../figures/use-words'
import type { Sitting } from './scenario-sheets'

const { sitting } = defineProps<{ sitting: Sitting }>()
const { t, tell, text } = useWords()

const { campaign, battle, round } = sitting
const chapter = campaign.story.find(({ id }) => id === campaign.rounds[round - 1]?.chapterId)
const stake = campaign.territories.find(({ id }) => id === battle.territoryId)
</script>

<template>
  <p v-if="chapter" class="briefing prose">
    <b>{{ text(chapter.title) }}.</b> {{ text(chapter.text) }}
  </p>
  <p class="briefing prose">
    {{ tell(scenarioOf(campaign, battle.scenario).briefing) }}
    <template v-if="stake"
      ><b>{{ t('territory.atStake', { name: stake.name }) }}.</b> {{ text(stake.bonus) }}</template
    >
  </p>
</template>
