<!-- The verdict, and the author's questions as a referee would read them out. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Ruling } from '../../rules/cover/attack'
import { questionsAsked, verdictFrom } from '../../rules/cover/questions'
import type { Board } from '../../table/board'
import { useWords } from '../use-words'

const props = defineProps<{ board: Board; ruling: Ruling }>()
const { t, tell } = useWords()

const figures = computed(() => {
  const { board, ruling } = props
  const [attackers, defenders] = [board.attackers, board.defenders].map(
    (it) => it?.models.length ?? 0,
  )
  return [
    t('cover.figures.shooters', { count: ruling.shooters.length, of: attackers ?? 0 }),
    t('cover.figures.protected', { count: ruling.protected.length, of: defenders ?? 0 }),
    t('cover.figures.wounds', { count: ruling.maxWounds }),
  ]
})
</script>

<template>
  <div class="ruling">
    <div aria-live="polite">
      <h3 class="verdict">{{ tell(verdictFrom(ruling.answers)[0]) }}</h3>
      <p v-if="ruling.possible">{{ figures.join(' ') }}</p>
    </div>
    <ol>
      <li v-for="question in questionsAsked(ruling.answers)" :key="question">
        <span>{{ t(`cover.question.${question}`) }}</span>
        <b>{{ t(ruling.answers[question] ? 'cover.yes' : 'cover.no') }}</b>
      </li>
    </ol>
  </div>
</template>
