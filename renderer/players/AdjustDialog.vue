<script setup lang="ts">
import { computed, ref } from 'vue'
import { measureFor } from '../../shared/campaign/armies/unit-record'
import { armyAfter } from '../../shared/campaign/armies/veterans'
import type { Adjustment } from '../../shared/campaign/model/aftermath-facts'
import { hasAftermath } from '../../shared/campaign/model/aftermath-options'
import type { Player } from '../../shared/campaign/model/schema'
import { everyTrack, POINTS, trackOf } from '../../shared/campaign/model/tracks'
import { holdersAt } from '../../shared/campaign/progress/attendees'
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

const { veterans, terms } = armyAfter(store.campaign, player)
const holders = holdersAt(store.campaign, player, Infinity)
/** A track is listed by its id, after a sign that keeps it apart from the two figures of a unit. */
const subjects = new Map(
  everyTrack(store.campaign)
    .filter(({ of }) => holders[of])
    .map(({ id, name }): [string, string] => [`#${id}`, text(name)]),
)
if (hasAftermath(store.campaign) && veterans.length > 0) {
  for (const kind of ['experience', 'strength'] as const) {
    subjects.set(kind, t(`adjustment.kind.${kind}`))
  }
}
const opened = veterans.find(({ unit }) => unit.id === view.unitId)
const subject = ref(opened ? 'experience' : `#${POINTS}`)
const unitId = ref((opened ?? veterans[0])?.unit.id)
const [typed, reason] = [ref(''), ref('')]
const unit = computed(() =>
  ['experience', 'strength'].includes(subject.value)
    ? veterans.find((it) => it.unit.id === unitId.value)?.unit
    : undefined,
)

function changeBy(amount: number): Adjustment['change'] {
  const { armyId } = player
  if (!unit.value) {
    const { id: trackId, of } = trackOf(store.campaign, subject.value.slice(1))
    return { kind: 'track', trackId, subjectId: present(holders[of]), amount }
  }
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
      <button class="primary" :disabled="!typed.trim()">
        {{ t('adjustment.submit') }}
      </button>
    </template>
  </ModalDialog>
</template>
