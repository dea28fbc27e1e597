<!-- One thing that the rules ask of a unit's fate, for the window's grid and a phone alike. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Fate } from '../../shared/campaign/model/aftermath-facts'
import { isDestroyed, STATUSES, type Status } from '../../shared/campaign/model/fate-status'
import type { FateColumn } from '../../shared/campaign/progress/rules-in-force'
import { useWords } from '../../shared/figures/use-words'
import NumberField from './NumberField.vue'
import SelectField from './SelectField.vue'
import TextField from './TextField.vue'
import { typedDice } from './typed-dice'

export type FateChange = Partial<
  Pick<Fate, 'lost' | 'feats' | 'best' | 'dice'> & { status: Status }
>

const props = defineProps<{
  column: FateColumn
  name: string
  strength: number
  isBenched: boolean
  fate?: Fate
  diceOwed?: number
  record: (change: FateChange) => Promise<unknown>
}>()
const { t } = useWords()

const about = computed(() => ({ unit: props.name }))
const isGone = computed(() => props.fate !== undefined && isDestroyed(props.fate))
</script>

<template>
  <SelectField
    v-if="column === 'status'"
    class="status"
    :aria-label="t('aftermath.statusOf', about)"
    :value="isBenched ? 'benched' : fate?.fled ? 'fled' : 'fought'"
    :options="STATUSES"
    :label="(each) => t(`aftermath.${each}`)"
    @choose="record({ status: $event })"
  />
  <template v-else-if="!isBenched">
    <NumberField
      v-if="column === 'lost' || column === 'feats'"
      :aria-label="t(`aftermath.${column}Of`, about)"
      :value="fate?.[column] || null"
      :save="(count) => record({ [column]: count })"
      :clear="() => record({ [column]: 0 })"
    />
    <TextField
      v-else-if="column === 'dice' && fate?.lost"
      class="dice"
      inputmode="numeric"
      :aria-label="t('aftermath.diceOf', about)"
      :placeholder="t('aftermath.diceHint', { count: diceOwed ?? fate.lost })"
      :value="fate.dice?.join('') ?? ''"
      :save="(typed) => record({ dice: typedDice(typed) })"
    />
    <input
      v-else-if="column === 'destroyed'"
      type="checkbox"
      :aria-label="t('aftermath.destroyedOf', about)"
      :checked="isGone"
      @change="record({ lost: isGone ? 0 : strength })"
    />
    <input
      v-else-if="column === 'best'"
      type="checkbox"
      :aria-label="t('aftermath.bestOf', about)"
      :checked="fate?.best"
      @change="record({ best: !fate?.best })"
    />
  </template>
</template>
