<script setup lang="ts">
import { computed, ref } from 'vue'
import { armyAfter, reservesOf } from '../../shared/campaign/armies/veterans'
import type { Adjustment } from '../../shared/campaign/model/aftermath-facts'
import { everyTrack, hasAftermath } from '../../shared/campaign/model/parts-in-use'
import type { Player } from '../../shared/campaign/model/schema'
import { POINTS, trackOf } from '../../shared/campaign/model/tracks'
import { holdersAt } from '../../shared/campaign/progress/attendees'
import { measureFor } from '../../shared/campaign/progress/unit-record'
import { parseNumber } from '../../shared/core/numbers'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'
import ModalDialog from '../ui/ModalDialog.vue'

const { player } = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const view = useView()
const { t, text } = useWords()

const army = armyAfter(store.campaign, player)
const veterans = [
  ...army.veterans,
  ...reservesOf(store.campaign, army).filter(({ retired }) => !retired),
]
const holders = holdersAt(store.campaign, player, Infinity)
/** No track has this for an id. */
const STRENGTH = '#strength'
const hasUnits = hasAftermath(store.campaign) && veterans.length > 0
const subjects = new Map(
  everyTrack(store.campaign)
    .filter(({ of }) => (of === 'unit' ? hasUnits : holders[of]))
    .map(({ id, name }): [string, string] => [id, text(name)]),
)
if (hasUnits) subjects.set(STRENGTH, t('adjustment.kind.strength'))

const opened = veterans.find(({ unit }) => unit.id === view.unitId)
const subject = ref(opened ? (opened.tracks[0]?.track.id ?? STRENGTH) : POINTS)
const unitId = ref((opened ?? veterans[0])?.unit.id)
const [typed, reason] = [ref(''), ref('')]
const unit = computed(() =>
  subject.value === STRENGTH || trackOf(store.campaign, subject.value).of === 'unit'
    ? veterans.find((it) => it.unit.id === unitId.value)?.unit
    : undefined,
)

function changeBy(amount: number): Adjustment['change'] {
  const { armyId } = player
  if (!unit.value) {
    const { id: trackId, of } = trackOf(store.campaign, subject.value)
    return { kind: 'track', trackId, subjectId: present(holders[of]), amount }
  }
  if (subject.value !== STRENGTH) {
    return { kind: 'track', trackId: subject.value, armyId, subjectId: unit.value.id, amount }
  }
  return {
    kind: 'strength',
    armyId,
    unitId: unit.value.id,
    amount,
    measure: measureFor(unit.value, army.terms.measure),
  }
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
      <button class="primary" :disabled="!typed.trim()">
        {{ t('adjustment.submit') }}
      </button>
    </template>
  </ModalDialog>
</template>
