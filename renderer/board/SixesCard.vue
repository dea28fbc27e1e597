<script setup lang="ts">
import { computed } from 'vue'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { ENCOUNTER } from '../../shared/rules/encounter/encounter'
import { forceOf, type Role } from '../../shared/rules/field'
import ChipChoice from '../ui/ChipChoice.vue'
import { useBoard } from './use-board'
import type { Carry } from './use-carry'

const { carry } = defineProps<{ carry: Carry }>()
const { mover, movers } = carry
const { refereed } = useBoard()
const { t } = useWords()

const encounter = computed(() => present(refereed.value).under(ENCOUNTER))

function label(role: Role | undefined): string {
  const { state, field } = encounter.value
  if (!role) return t('encounter.freeMove')
  return t('encounter.sixesOf', { names: forceOf(field, role).names, count: state.sixes[role] })
}
</script>

<template>
  <section class="card stack">
    <p class="small">{{ t('encounter.sixesHint') }}</p>
    <ChipChoice
      v-model="mover"
      :aria-label="t('encounter.mover')"
      :options="[...movers, undefined]"
      :label
    />
  </section>
</template>
