<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import { TIE_BREAKS, type TieBreak } from '../../shared/campaign/model/settings'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import IconButton from '../ui/IconButton.vue'

const props = defineProps<{ order: TieBreak[] }>()
const emit = defineEmits<{ reorder: [order: TieBreak[]] }>()
const { t } = useWords()

const listed = computed(() => unique([...props.order, ...TIE_BREAKS]))
const without = (tieBreak: TieBreak): TieBreak[] => props.order.filter((it) => it !== tieBreak)

function toggle(tieBreak: TieBreak): void {
  emit('reorder', props.order.includes(tieBreak) ? without(tieBreak) : [...props.order, tieBreak])
}
</script>

<template>
  <section>
    <h2 class="ruled">{{ t('setting.tieBreaks') }}</h2>
    <div v-for="(tieBreak, index) in listed" :key="tieBreak" class="row tie-break">
      <label class="check grow">
        <input type="checkbox" :checked="index < order.length" @change="toggle(tieBreak)" />
        <b class="place">{{ index < order.length ? index + 1 : '' }}</b>
        {{ t(`tieBreak.${tieBreak}.name`) }}
      </label>
      <IconButton
        v-if="index > 0 && index < order.length"
        :label="t('settings.moveUp', { name: t(`tieBreak.${tieBreak}.name`) })"
        :icon="ArrowUp"
        @click="$emit('reorder', without(tieBreak).toSpliced(index - 1, 0, tieBreak))"
      />
    </div>
  </section>
</template>

<style scoped>
.tie-break {
  min-height: 2.1rem;
  border-bottom: 1px solid var(--line);
}
.place {
  width: 0.7rem;
}
</style>
