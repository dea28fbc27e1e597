<!-- One roll to make: with real dice, whose total is typed, or by Bivouac. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { RollToMake } from '../../shared/campaign/phones/army-page'
import { useWords } from '../../shared/figures/use-words'
import ChipChoice from '../ui/ChipChoice.vue'
import NumberField from '../ui/NumberField.vue'
import { send } from './outbox'

const props = defineProps<{ roll: RollToMake }>()
const { t, tell, text, signed } = useWords()

const chosen = ref(0)
const total = ref<number>()
const table = computed(() => props.roll.tables[chosen.value])
const label = computed(() =>
  t('owed.roll', { unit: props.roll.who, table: table.value?.name ?? '' }),
)
</script>

<template>
  <form
    v-if="table"
    class="stack roll"
    :aria-label="label"
    @submit.prevent="total !== undefined && send({ ...table.request, dice: [total] })"
  >
    <p>
      <b>{{ label }}</b>
      <span class="small soft"
        >{{ tell(table.told) }} {{ table.plus ? signed(table.plus) : '' }}</span
      >
    </p>
    <ChipChoice
      v-if="roll.tables.length > 1"
      v-model="chosen"
      :aria-label="t('owed.which', { unit: roll.who })"
      :options="[...roll.tables.keys()]"
      :label="(at) => text(roll.tables[at]?.name ?? '')"
    />
    <div class="row">
      <NumberField
        v-model="total"
        whole
        required
        :placeholder="t('dice.total')"
        :aria-label="t('dice.totalOf', { what: label })"
      />
      <button>{{ t('desk.record') }}</button>
      <button type="button" class="grow" @click="send(table.request)">
        <Dices /> {{ t('aftermath.roll') }}
      </button>
    </div>
  </form>
</template>

<style scoped>
.roll {
  gap: 0.3rem;
  padding-top: 0.4rem;
  border-top: 1px solid var(--line);
}
</style>
