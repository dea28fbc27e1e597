<!-- Each track with the sum that made it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { trackOf } from '../../shared/campaign/model/tracks'
import type { TrackEntry } from '../../shared/campaign/progress/accounts'
import { entryEvent } from '../../shared/campaign/reports/player-history'
import { groupBy } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import HistoryList from './HistoryList.vue'

const props = defineProps<{ entries: TrackEntry[] }>()
const store = useCampaign()
const { t } = useWords()
const accounts = computed(() => groupBy(props.entries, ({ trackId }) => trackId))
</script>

<template>
  <details v-for="[id, lines] in accounts" :key="id">
    <summary>
      <b>{{
        t('track.value', {
          name: trackOf(store.campaign, id).name,
          value: lines.at(-1)?.balance ?? 0,
        })
      }}</b>
    </summary>
    <HistoryList :events="lines.map((line) => entryEvent(store.campaign, line))" />
  </details>
</template>
