<script setup lang="ts">
import { computed } from 'vue'
import RulingText from '../../shared/figures/cover/RulingText.vue'
import { useWords } from '../../shared/figures/use-words'
import { LESSON_NUMBERS } from '../../shared/rules/cover/lessons'
import { PARTIES } from '../../shared/table/board'
import ModelCard from './ModelCard.vue'
import SquadChoice from './SquadChoice.vue'
import { useBoard } from './use-board'
import type { Camera } from './use-camera'

defineProps<{ camera: Camera }>()
const { board, ruling, held, lesson } = useBoard()
const { t } = useWords()

const grip = computed(() => (held.value && 'party' in held.value ? held.value : undefined))
</script>

<template>
  <div class="row lessons" role="group" :aria-label="t('cover.lessons')">
    <span class="caps grow">{{ t('cover.lessons') }}</span>
    <button
      v-for="number in LESSON_NUMBERS"
      :key="number"
      type="button"
      :title="t(`cover.lesson.case${number}`)"
      :aria-label="t('cover.case', { number })"
      :aria-pressed="lesson === number"
      @click="lesson = lesson === number ? undefined : number"
    >
      {{ number }}
    </button>
  </div>
  <p v-if="lesson" class="small">
    <b>{{ t(`cover.lesson.case${lesson}`) }}</b> {{ t('cover.lessonHint') }}
    <button type="button" class="link" @click="lesson = undefined">
      {{ t('cover.leaveLesson') }}
    </button>
  </p>
  <RulingText v-if="ruling" class="card ruled-on" :board :ruling />
  <p v-else class="soft">{{ t('cover.placeHint') }}</p>
  <ModelCard v-if="grip" :grip />
  <SquadChoice v-for="party in lesson ? [] : PARTIES" :key="party" :party :camera />
</template>

<style scoped>
.lessons {
  gap: 0.2rem;
}
.lessons button {
  min-height: 1.7rem;
  padding: 0 0.55rem;
}
.ruled-on {
  box-shadow: inset 0 3px var(--accent);
}
.ruled-on :deep(.verdict) {
  font-size: 1.3rem;
}
</style>
