<script setup lang="ts">
import { computed } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { deploymentOrder, forceOf, type Role } from '../../shared/rules/field'
import { useDesk } from './use-desk'

const props = defineProps<{ first: Role; units: Record<Role, number>; batch: number }>()
const { refereed } = useDesk()
const { t } = useWords()

const order = computed(() => deploymentOrder(props.first, props.units, props.batch))
</script>

<template>
  <ol class="order small" :aria-label="t('desk.deploymentOrder')">
    <li v-for="({ role, count }, index) in order" :key="index">
      {{ t('desk.places', { names: forceOf(refereed.field, role).names, count }) }}
    </li>
  </ol>
</template>

<style scoped>
.order {
  columns: 11rem;
  padding: 0;
  list-style-position: inside;
}
li::marker {
  color: var(--ink-soft);
}
</style>
