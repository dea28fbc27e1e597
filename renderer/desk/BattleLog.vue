<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useTemplateRef, watchPostEffect } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import IconButton from '../ui/IconButton.vue'
import { useResize } from '../ui/use-resize'
import LogPassage from './LogPassage.vue'
import { useDesk } from './use-desk'

const { desk, refereed, takeBack, organizer } = useDesk()
const { t } = useWords()

const scroller = useTemplateRef<HTMLElement>('scroller')
function showLatest(): void {
  if (refereed.value.account.length > 0) scroller.value?.scrollTo(0, scroller.value.scrollHeight)
}
watchPostEffect(showLatest)

// A card that opens above the log squeezes it, and the latest step must stay in view.
useResize(scroller, showLatest)
</script>

<template>
  <section class="log">
    <div class="row ruled">
      <h2 class="grow">{{ t('desk.log') }}</h2>
      <button
        v-if="desk.log.length"
        type="button"
        class="link small"
        @click="takeBack(desk.log.length - 1)"
      >
        {{ t('desk.takeBackLast') }}
      </button>
      <button v-if="organizer" type="button" class="link small" @click="takeBack(null)">
        {{ t('desk.startOver') }}
      </button>
    </div>
    <div ref="scroller" class="passages" role="log" :aria-label="t('desk.log')" tabindex="0">
      <p v-if="desk.log.length === 0" class="soft small">{{ t('desk.emptyLog') }}</p>
      <div v-for="({ throws, told }, index) in refereed.account" :key="index" class="passage">
        <span class="soft small">{{ index + 1 }}</span>
        <LogPassage :throws :told />
        <IconButton
          v-if="organizer"
          :label="t('desk.takeBack', { number: index + 1 })"
          :icon="RotateCcw"
          @click="takeBack(index)"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.log {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}
h2 {
  font-size: 1.05rem;
}
.passages {
  padding: 0.2rem 0 0.8rem;
  overflow-y: auto;
  outline-offset: -2px;
}
.passage {
  display: grid;
  grid-template-columns: 1.5rem minmax(0, 1fr) auto;
  align-items: baseline;
  padding: 0.25rem 0.3rem;
  font-size: 0.93rem;
}
.passage:last-child {
  background: var(--accent-wash);
}
.passage button {
  align-self: start;
  min-height: 1.3rem;
  padding-block: 0;
  color: var(--ink-soft);
}
@media (max-width: 44rem) {
  .passages {
    max-height: 20rem;
  }
}
</style>
