<!-- For a referee in a hurry: the verdict from the answers alone. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import RuleText from '../../shared/figures/RuleText.vue'
import { useWords } from '../../shared/figures/use-words'
import { COVER_REFERENCE } from '../../shared/rules/cover/definition'
import {
  isAnswered,
  questionsAsked,
  verdictFrom,
  whoIsProtected,
} from '../../shared/rules/cover/questions'
import type { Answers } from '../../shared/rules/cover/questions'
import ChipChoice from '../ui/ChipChoice.vue'

const { t, tell } = useWords()

const answers = ref<Answers>({})
const verdict = computed(() =>
  isAnswered(answers.value) ? verdictFrom(answers.value).map(tell) : [],
)
</script>

<template>
  <div v-for="question in questionsAsked(answers)" :key="question" class="question">
    <p>{{ t(`cover.question.${question}`) }}</p>
    <ChipChoice
      v-model="answers[question]"
      :aria-label="t(`cover.question.${question}`)"
      :options="[true, false]"
      :label="(yes) => t(yes ? 'cover.yes' : 'cover.no')"
    />
    <p v-if="question === 'halfProtected'" class="small soft">
      {{ tell(whoIsProtected(answers)) }}
    </p>
  </div>
  <section aria-live="polite">
    <div v-if="verdict.length" class="card stack">
      <h2 class="verdict">{{ verdict[0] }}</h2>
      <p>{{ verdict.slice(1).join(' ') }}</p>
      <button type="button" class="link" @click="answers = {}">{{ t('cover.again') }}</button>
    </div>
  </section>
  <details class="small">
    <summary class="soft">{{ t('desk.rules') }}</summary>
    <RuleText v-for="rule in COVER_REFERENCE.rules" :key="rule.id" set="cover" :rule />
  </details>
</template>

<style scoped>
.question {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.2rem 0.6rem;
  line-height: 1.2;
}
.question .soft {
  grid-column: span 2;
}
.link {
  justify-self: start;
}
</style>
