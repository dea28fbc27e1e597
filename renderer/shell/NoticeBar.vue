<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { useWords } from '../../shared/figures/use-words'
import JobProgress from '../sheets/JobProgress.vue'
import { useCampaign } from '../stores/campaign'
import { useJobs } from '../stores/jobs'
import { useNotices } from '../stores/notices'

const jobs = useJobs()
const notices = useNotices()
const store = useCampaign()
const { t, tell } = useWords()
</script>

<template>
  <div class="notices">
    <div role="status">
      <div v-if="notices.news" class="notice row">
        <p>{{ tell(notices.news.message) }}</p>
        <button
          v-if="notices.news.offer"
          type="button"
          class="link"
          @click="store.send({ type: notices.news.offer })"
        >
          {{ t(`menu.${notices.news.offer}`) }}
        </button>
      </div>
    </div>
    <JobProgress v-if="jobs.shares.output !== undefined" class="notice" kind="output" />
    <!-- An open dialog shows the problem itself, above its backdrop. -->
    <div
      v-if="notices.problem && notices.openDialogs === 0"
      class="notice problem row"
      role="alert"
    >
      <TriangleAlert />
      <p>{{ tell(notices.problem) }}</p>
      <button type="button" class="link" :aria-label="t('action.close')" @click="notices.dismiss">
        <X />
      </button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  display: grid;
  justify-items: center;
  gap: 0.3rem;
  bottom: 0.9rem;
  left: 50%;
  width: max-content;
  max-width: min(46rem, 90vw);
  translate: -50%;
  pointer-events: none;
}
.notice {
  gap: 0.8rem;
  padding: 0.5rem 1rem;
  border-radius: 4px;
  background: var(--ink);
  box-shadow: var(--shadow);
  color: var(--paper);
}
.problem {
  background: var(--accent);
  color: var(--on-accent);
  pointer-events: auto;
}
.notice :deep(button.link) {
  flex: none;
  outline-color: currentColor;
  color: inherit;
  pointer-events: auto;
}
</style>
