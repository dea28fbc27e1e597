<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Round } from '../../shared/campaign/model/schema'
import { SIDES, type Pair } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import { usePlaces } from './use-places'

const props = defineProps<{ round: Round; number: number }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()

const { movable, placeOf } = usePlaces(props)
const choices = computed(() =>
  movable.value.map(({ id, name }) => ({ id, text: `${name} – ${placeOf(id)}` })),
)
const playerIds = ref<Pair<string>>([choices.value[0]?.id ?? '', choices.value.at(-1)?.id ?? ''])

async function swap(): Promise<void> {
  const command = { type: 'swapPlayers', round: props.number, playerIds: playerIds.value } as const
  if (await store.send(command)) emit('close')
}
</script>

<template>
  <ModalDialog :title="t('swap.title')" @close="$emit('close')" @submit="swap">
    <p class="soft">{{ t('swap.text') }}</p>
    <label v-for="side in SIDES" :key="side" class="field">
      <span>{{ t(side === 0 ? 'swap.first' : 'swap.second') }}</span>
      <select v-model="playerIds[side]">
        <option v-for="{ id, text } in choices" :key="id" :value="id">{{ text }}</option>
      </select>
    </label>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="playerIds[0] === playerIds[1]">
        {{ t('swap.submit') }}
      </button>
    </template>
  </ModalDialog>
</template>
