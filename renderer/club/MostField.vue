<!-- A ceiling, which may be left empty. -->
<script setup lang="ts">
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'

defineProps<{ value: number | undefined; save: (most: number | undefined) => Promise<void> }>()
const { t } = useWords()
</script>

<template>
  <label class="check"
    >{{ t('rule.menu.most') }}
    <NumberField :value="value ?? null" :save :clear="() => save(undefined)"
  /></label>
</template>
