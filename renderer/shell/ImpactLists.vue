<!-- What a change would do, by kind. -->
<script setup lang="ts">
import { computed } from 'vue'
import { IMPACTS, type Impact } from '../../shared/campaign/reports/impact'
import { useWords } from '../../shared/figures/use-words'

const { impact } = defineProps<{ impact: Partial<Impact> }>()
const { t, tell } = useWords()

const kinds = computed(() => IMPACTS.filter((kind) => impact[kind]?.length))
</script>

<template>
  <div
    v-if="kinds.length > 0"
    class="impacts"
    role="group"
    tabindex="0"
    :aria-label="t('impact.effects')"
  >
    <section v-for="kind in kinds" :key="kind" :class="kind">
      <h3>{{ t(`impact.of.${kind}`) }}</h3>
      <ul class="small">
        <li v-for="(line, at) in impact[kind]" :key="at">{{ tell(line) }}</li>
      </ul>
    </section>
    <p v-if="kinds.join() === 'battles'" class="small soft">{{ t('impact.nothing') }}</p>
  </div>
</template>

<style scoped>
.impacts {
  columns: 2;
  column-gap: 2rem;
}
section {
  margin-bottom: 0.6rem;
  break-inside: avoid;
}
.battles,
.ending,
.misfits {
  column-span: all;
}
.ending,
.misfits {
  color: var(--accent);
}
ul {
  padding-left: 1.1rem;
}
</style>
