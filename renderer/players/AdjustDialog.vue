<script setup lang="ts">
import { computed, ref } from 'vue'
import { measureFor } from '../../shared/campaign/armies/unit-record'
import { armyAfter } from '../../shared/campaign/armies/veterans'
import { SUPPLY, type Adjustment } from '../../shared/campaign/model/aftermath-facts'
import { hasAftermath } from '../../shared/campaign/model/aftermath-options'
import type { Player } from '../../shared/campaign/model/schema'
import { parseNumber } from '../../shared/core/numbers'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'
import ModalDialog from '../ui/ModalDialog.vue'

const { player } = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const { veterans, terms } = armyAfter(store.campaign, player)
const subjects = new Map([['points', t('adjustment.kind.points')]])
if (hasAftermath(store.campaign)) {
  for (const kind of veterans.length > 0 ? (['experience', 'strength'] as const) : []) {
    subjects.set(kind, t(`adjustment.kind.${kind}`))
  }
  subjects.set(SUPPLY, t('supply.name'))
  for (const { id, name, retired } of store.campaign.counters) if (!retired) subjects.set(id, name)
}

const opened = veterans.find(({ unit }) => unit.id === view.unitId)
const subject = ref(opened ? 'experience' : 'points')
const unitId = ref((opened ?? veterans[0])?.unit.id)
const [typed, reason] = [ref(''), ref('')]
const unit = computed(() =>
  ['experience', 'strength'].includes(subject.value)
    ? veterans.find((it) => it.unit.id === unitId.value)?.unit
    : undefined,
)

function changeBy(amount: number): Adjustment['change'] {
  const { id: playerId, armyId } = player
  if (subject.value === 'points') return { kind: 'points', playerId, amount }
  if (!unit.value) return { kind: 'counter', armyId, counterId: subject.value, amount }
  const ofUnit = { armyId, unitId: unit.value.id, amount }
  if (subject.value === 'experience') return { kind: 'experience', ...ofUnit }
  return { kind: 'strength', ...ofUnit, measure: measureFor(unit.value, terms.measure) }
}

async function adjust(): Promise<void> {
  const amount = parseNumber(typed.value)
  if (!amount.ok) return useNotices().complain(amount.refusal)
  if (await store.send({ type: 'adjust', change: changeBy(amount.value), reason: reason.value })) {
    emit('close')
  }
}
</script>

<template>
  <ModalDialog
    :title="`${t('adjustment.title')} · ${player.name}`"
    @close="$emit('close')"
    @submit="adjust"
  >
    <label v-if="subjects.size > 1" class="field">
      <span>{{ t('adjustment.what') }}</span>
      <select v-model="subject">
        <option v-for="[id, name] in subjects" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <p v-else>{{ t('adjustment.kind.points') }}</p>
    <label v-if="unit" class="field">
      <span>{{ t('roster.unit') }}</span>
      <select v-model="unitId">
        <option v-for="each in veterans" :key="each.unit.id" :value="each.unit.id">
          {{ each.unit.name }}
        </option>
      </select>
    </label>
    <label class="field">
      <span>{{ t('adjustment.amount') }}</span>
      <input v-model="typed" class="number" />
    </label>
    <label class="field">
      <span>{{ t('adjustment.reason') }}</span>
      <input v-model="reason" maxlength="500" />
    </label>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!typed.trim() || !reason.trim()">
        {{ t('adjustment.submit') }}
      </button>
    </template>
  </ModalDialog>
</template>
