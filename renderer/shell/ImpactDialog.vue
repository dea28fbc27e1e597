<!-- Asks before a change that would rewrite what has been played, whatever screen it comes from. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Preview } from '../../shared/api'
import { IMPACTS } from '../../shared/campaign/reports/impact'
import { useWords } from '../../shared/figures/use-words'
import ModalDialog from '../ui/ModalDialog.vue'

const { preview } = defineProps<{ preview: Preview }>()
defineEmits<{ answer: [isAccepted: boolean] }>()
const { t, tell } = useWords()

const kinds = computed(() => IMPACTS.filter((kind) => preview.impact[kind].length > 0))
</script>

<template>
  <ModalDialog
    wide
    :title="t('impact.question')"
    @close="$emit('answer', false)"
    @submit="$emit('answer', true)"
  >
    <p class="card">
      <b>{{ tell(preview.summary) }}</b>
    </p>
    <div class="impacts" role="group" tabindex="0" :aria-label="t('impact.effects')">
      <section v-for="kind in kinds" :key="kind" :class="kind">
        <h3>{{ t(`impact.of.${kind}`) }}</h3>
        <ul class="small">
          <li v-for="(line, at) in preview.impact[kind]" :key="at">{{ tell(line) }}</li>
        </ul>
      </section>
      <p v-if="kinds.join() === 'battles'" class="small soft">{{ t('impact.nothing') }}</p>
    </div>
    <template #actions>
      <p class="grow small soft">{{ t('impact.stands') }}</p>
      <button type="button" @click="$emit('answer', false)">{{ t('action.cancel') }}</button>
      <button class="primary" autofocus>{{ t('impact.submit') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.card {
  padding-block: 0.4rem;
}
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
