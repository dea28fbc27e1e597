<script setup lang="ts">
import { Plus, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import AftermathPage from '../aftermath/AftermathPage.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ScreenFrame from '../ui/ScreenFrame.vue'
import CorrectionDialog from './CorrectionDialog.vue'
import NextRound from './NextRound.vue'
import { useResults } from './results'
import RoundPage from './RoundPage.vue'

const store = useCampaign()
const view = useView()
const results = useResults()
const { t } = useWords()

const paired = computed(() => store.campaign.rounds.length)
const number = computed(() => Math.min(view.round ?? Math.max(paired.value, 1), paired.value + 1))
const round = computed(() => store.campaign.rounds[number.value - 1])
const reviewed = computed(() => round.value?.battles.find(({ id }) => id === view.aftermath))
</script>

<template>
  <ScreenFrame :title="t('screen.rounds')">
    <template #actions>
      <button v-if="round" type="button" @click="view.showRound(number, 'sheets')">
        <Printer /> {{ t('round.sheets') }}
      </button>
    </template>

    <nav class="tabs" :aria-label="t('screen.rounds')">
      <button
        v-for="each in paired + 1"
        :key="each"
        type="button"
        :aria-current="each === number || undefined"
        @click="view.showRound(each)"
      >
        <Plus v-if="each > paired" /> {{ t('round.number', { round: each }) }}
      </button>
    </nav>

    <AftermathPage
      v-if="reviewed"
      :key="reviewed.id"
      :battle="reviewed"
      :round="number"
      @close="view.aftermath = undefined"
    />
    <RoundPage v-else-if="round" :key="round.id" :round :number />
    <NextRound v-else :number />
    <CorrectionDialog v-if="results.pending" :correction="results.pending" />
  </ScreenFrame>
</template>
