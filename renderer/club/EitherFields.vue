<!-- One value, or several joined by "or". The slot draws the field of each. -->
<script setup lang="ts" generic="Value extends string">
import { Minus } from '@lucide/vue'
import { computed } from 'vue'
import { unique } from '../../shared/core/lists'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import IconButton from '../ui/IconButton.vue'

const props = defineProps<{ value: Value | Value[]; options: readonly Value[] }>()
const emit = defineEmits<{ change: [value: Value | Value[]] }>()
const { t } = useWords()

const values = computed(() => (Array.isArray(props.value) ? props.value : [props.value]))
const unused = computed(() => props.options.filter((option) => !values.value.includes(option)))

function change(next: Value[]): void {
  const distinct = unique(next)
  emit('change', distinct.length === 1 ? present(distinct[0]) : distinct)
}
</script>

<template>
  <template v-for="(each, at) in values" :key="at">
    <template v-if="at > 0">{{ t('rule.menu.or') }}</template>
    <slot :each :choose="(chosen: Value) => change(values.with(at, chosen))" />
    <IconButton
      v-if="at > 0"
      :icon="Minus"
      :label="t('rule.menu.removeOther')"
      @click="change(values.toSpliced(at, 1))"
    />
  </template>
  <button
    v-if="unused.length"
    type="button"
    class="link"
    @click="change([...values, present(unused[0])])"
  >
    {{ t('rule.menu.addOther') }}
  </button>
</template>
