<script setup lang="ts">
import { Dices, Megaphone, Plus, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { countOwed, owedBy } from '../../shared/campaign/armies/owed-rolls'
import { hasAftermath, hasMapRules } from '../../shared/campaign/model/parts-in-use'
import { teamTracks, trackColumns } from '../../shared/campaign/progress/state'
import { LIMITS } from '../../shared/core/limits'
import { useWords } from '../../shared/figures/use-words'
import AftermathPage from '../aftermath/AftermathPage.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ChipChoice from '../ui/ChipChoice.vue'
import IconButton from '../ui/IconButton.vue'
import { idleComputed } from '../ui/idle-computed'
import ScreenFrame from '../ui/ScreenFrame.vue'
import AnnounceDialog from './AnnounceDialog.vue'
import NextRound from './NextRound.vue'
import RoundPage from './RoundPage.vue'
import RoundTracks from './RoundTracks.vue'

const store = useCampaign()
const view = useView()
const { t } = useWords()

const paired = computed(() => store.campaign.rounds.length)
const number = computed(() => Math.min(view.round ?? Math.max(paired.value, 1), paired.value + 1))
const round = computed(() => store.campaign.rounds[number.value - 1])
const part = ref<'games' | 'tracks'>('games')
const hasTracks = computed(
  () => trackColumns(store.campaign).length + teamTracks(store.campaign).length > 0,
)
const owed = idleComputed(
  () => store.campaign,
  (campaign) => (hasAftermath(campaign) || hasMapRules(campaign) ? countOwed(owedBy(campaign)) : 0),
)
const announcing = ref(false)
const reviewed = computed(() => round.value?.battles.find(({ id }) => id === view.aftermath))
</script>

<template>
  <ScreenFrame :title="t('screen.rounds')">
    <template #actions>
      <button v-if="owed" type="button" @click="view.dialog = 'owed'">
        <Dices /> {{ t('owed.open', { count: owed }) }}
      </button>
      <ChipChoice
        v-if="round && hasTracks && !reviewed"
        v-model="part"
        :aria-label="t('track.shown')"
        :options="['games', 'tracks'] as const"
        :label="(each) => t(each === 'games' ? 'track.games' : 'track.title')"
      />
      <IconButton
        v-if="number <= LIMITS.rounds"
        :icon="Megaphone"
        :label="t('calendar.announce')"
        @click="announcing = true"
      />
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
    <RoundTracks
      v-else-if="round && hasTracks && part === 'tracks'"
      :key="`tracks-${round.id}`"
      :round="number"
    />
    <RoundPage v-else-if="round" :key="round.id" :round :number />
    <NextRound v-else :number />
    <AnnounceDialog v-if="announcing" :round="number" @close="announcing = false" />
  </ScreenFrame>
</template>
