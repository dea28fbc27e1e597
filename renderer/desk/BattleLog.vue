<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useTemplateRef, watchPostEffect } from 'vue'
import DieFace from '../../shared/figures/DieFace.vue'
import { useWords } from '../../shared/figures/use-words'
import IconButton from '../ui/IconButton.vue'
import { useResize } from '../ui/use-resize'
import { useDesk } from './use-desk'

/** A step that tells of more things than this reads better as a list. */
const LONGEST_PARAGRAPH = 6

const { desk, refereed, takeBack, thrower } = useDesk()
const { t, tell } = useWords()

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
      <button type="button" class="link small" @click="takeBack(null)">
        {{ t('desk.startOver') }}
      </button>
    </div>
    <div ref="scroller" class="passages" role="log" :aria-label="t('desk.log')" tabindex="0">
      <p v-if="desk.log.length === 0" class="soft small">{{ t('desk.emptyLog') }}</p>
      <div v-for="({ throws, told }, index) in refereed.account" :key="index" class="passage">
        <span class="soft small">{{ index + 1 }}</span>
        <div>
          <p class="small soft throws">
            <span v-for="({ by, faces }, at) in throws" :key="at">
              {{ thrower(by) }} <DieFace v-for="(face, die) in faces" :key="die" :face />
            </span>
          </p>
          <p class="told">
            {{ told.map(tell).join(told.length > LONGEST_PARAGRAPH ? '\n' : ' ') }}
          </p>
        </div>
        <IconButton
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
  overflow-wrap: anywhere;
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
.told {
  white-space: pre-line;
}
.throws {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.8rem;
}
.die {
  margin-right: 2px;
  font-size: 1.1em;
}
</style>
