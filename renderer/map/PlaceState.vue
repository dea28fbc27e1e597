<!-- The tracks and marks of a force or a region, and the entries that were made for it. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { describeAdjustment } from '../../shared/campaign/armies/adjustments'
import { tracksOnTheMap } from '../../shared/campaign/model/parts-in-use'
import { idOfSubject } from '../../shared/campaign/progress/register'
import { stateAfter } from '../../shared/campaign/progress/state'
import { withoutNoise } from '../../shared/core/numbers'
import type { Wording } from '../../shared/core/wording'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import NewLineField from '../ui/NewLineField.vue'
import NumberField from '../ui/NumberField.vue'

const props = defineProps<{ of: 'force' | 'region'; subjectId: string }>()
const store = useCampaign()
const { t, tell, text } = useWords()

const state = computed(() => stateAfter(store.campaign))
const tracks = computed(() => tracksOnTheMap(store.campaign, props.of))
const entries = computed(() =>
  store.campaign.adjustments.filter(({ change }) =>
    change.kind === 'action'
      ? idOfSubject(change) === props.subjectId
      : 'subjectId' in change && change.subjectId === props.subjectId,
  ),
)

function setTrack(trackId: string, value: number): Promise<boolean> {
  const { subjectId } = props
  const amount = withoutNoise(value - state.value.balanceOf(trackId, subjectId))
  return store.send({ type: 'adjust', change: { kind: 'track', trackId, subjectId, amount } })
}

function mark(name: Wording, removed?: boolean): Promise<boolean> {
  return store.send({
    type: 'adjust',
    change: { kind: 'mapMark', subjectId: props.subjectId, name, removed },
  })
}
</script>

<template>
  <label v-for="{ id, name } in tracks" :key="id" class="check">
    <span class="grow">{{ text(name) }}</span>
    <NumberField :value="state.balanceOf(id, subjectId)" :save="(value) => setTrack(id, value)" />
  </label>
  <p v-for="({ name }, at) in state.marksOn(subjectId)" :key="at" class="row">
    <b class="grow">{{ text(name) }}</b>
    <IconButton :icon="X" :label="t('army.removeMark', { name })" @click="mark(name, true)" />
  </p>
  <NewLineField :label="t('army.addMark')" :add="mark" />
  <details v-if="entries.length">
    <summary>{{ t('forces.entries') }}</summary>
    <p v-for="{ id, round, change } in entries" :key="id" class="row small">
      <span class="grow"
        >{{ round ? t('round.number', { round }) : t('army.start') }} ·
        {{ tell(describeAdjustment(store.campaign, change)) }}</span
      >
      <IconButton
        :icon="X"
        :label="t('territory.remove', { name: describeAdjustment(store.campaign, change) })"
        @click="store.send({ type: 'removeAdjustment', id })"
      />
    </p>
  </details>
</template>
