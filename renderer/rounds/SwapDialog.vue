<script setup lang="ts">
import { computed, ref } from 'vue'
import { hasBegun, seatsOf } from '../../shared/campaign/lookup'
import type { Player, Round } from '../../shared/campaign/schema'
import { SIDES, type Pair } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'

const props = defineProps<{ round: Round; number: number }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()

const choices = computed(() => store.campaign.players.flatMap(choiceFor))
const playerIds = ref<Pair<string>>([choices.value[0]?.id ?? '', choices.value.at(-1)?.id ?? ''])

function choiceFor({ id, name, dropped }: Player): { id: string; text: string }[] {
  const battle = props.round.battles.find((it) => seatsOf(it).some((seat) => seat.playerId === id))
  const hasBye = props.round.byes.includes(id)
  if (battle ? hasBegun(battle) : dropped && !hasBye) return []
  const elsewhere = hasBye ? t('outcome.bye') : t('round.absent')
  const place = battle ? t('round.tableNumber', { table: battle.table }) : elsewhere
  return [{ id, text: `${name} – ${place}` }]
}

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
