<!-- All that the orders will do, before any of it is kept. The organizer can change a die, or have a lopsided battle played. -->
<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { dieKey, type GivenDice } from '../../shared/campaign/forces/marching'
import { isHold, judgeOrder, orderOf } from '../../shared/campaign/forces/orders'
import { planTurn } from '../../shared/campaign/forces/plan-turn'
import { standingForces } from '../../shared/campaign/forces/standing-forces'
import { atlasOf } from '../../shared/campaign/map/regions'
import { forceName } from '../../shared/campaign/model/forces'
import { waitingResults } from '../../shared/campaign/reports/next-steps'
import {
  describeCaptures,
  describeRoll,
  describeTurn,
} from '../../shared/campaign/reports/turn-words'
import { say } from '../../shared/core/message'
import CampaignMap from '../../shared/figures/map/CampaignMap.vue'
import { trailsOfRound } from '../../shared/figures/map/map-layout'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'
import WarningLine from '../ui/WarningLine.vue'
import MeetingLines from './MeetingLines.vue'

const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const { t, tell } = useWords()

const dice = shallowRef<GivenDice>({})
const playedAnyway = ref<string[]>([])
/** The plan is of the campaign as the dialog found it, so that it does not move on to the next turn as it closes. */
const { campaign } = store
const plan = computed(() => planTurn(campaign, dice.value))
const atlas = atlasOf(campaign)

const rolls = computed(() =>
  plan.value.turn.marches.flatMap((march) =>
    march.rolls.map((roll) => ({ march, roll, key: dieKey(march.forceId, roll.step) })),
  ),
)
const faults = standingForces(campaign).flatMap((force) => {
  const order = orderOf(campaign, force.id)
  const { fault } = judgeOrder(campaign, force, order)
  return fault && !order.forced ? say('turn.cutShort', { name: force.name, fault }) : []
})
const holding = standingForces(campaign).filter(
  ({ id, regionId }) => regionId && isHold(orderOf(campaign, id)),
)
const sections = computed(() =>
  [
    { title: t('turn.captures'), lines: describeCaptures(campaign, plan.value.turn) },
    { title: t('turn.moves'), lines: describeTurn(plan.value.marched, plan.value.round) },
  ].filter(({ lines }) => lines.length > 0),
)

async function resolve(): Promise<void> {
  const { round, meetings } = plan.value
  if (
    !(await store.send({
      type: 'resolveTurn',
      round,
      dice: dice.value,
      playedAnyway: [...playedAnyway.value],
    }))
  ) {
    return
  }
  emit('close')
  if (meetings.length > 0) useView().showRound(round)
}

// A change from elsewhere, as by an undo, would make the preview untrue.
watch(
  () => store.campaign,
  () => store.inFlight === 0 && emit('close'),
)
</script>

<template>
  <ModalDialog
    class="turn"
    wide
    :title="t('turn.of', { round: plan.round })"
    @close="emit('close')"
    @submit="resolve"
  >
    <div class="preview">
      <CampaignMap
        v-if="atlas"
        :campaign="plan.marched"
        :atlas
        :trails="trailsOfRound(plan.marched, plan.round)"
        :contests="new Map(plan.meetings.map(({ regionId }, at) => [regionId, at + 1]))"
      />
      <div class="stack told" tabindex="0">
        <WarningLine v-for="waiting in waitingResults(campaign)" :key="waiting.round">{{
          t('turn.resultsMissing', waiting)
        }}</WarningLine>
        <WarningLine v-for="(fault, at) in faults" :key="at">{{ tell(fault) }}</WarningLine>
        <h3>{{ t('turn.battles', { count: plan.meetings.length }) }}</h3>
        <MeetingLines
          v-for="(meeting, at) in plan.meetings"
          :key="meeting.regionId"
          v-model="playedAnyway"
          :meeting
          :table="at + 1"
        />
        <h3 v-if="rolls.length">{{ t('turn.rolls') }}</h3>
        <label v-for="{ march, roll, key } in rolls" :key class="check small">
          <span class="grow"
            ><b>{{ forceName(campaign, march.forceId) }}</b> ·
            {{ tell(describeRoll(campaign, march, roll)) }}</span
          >
          <SelectField
            :value="roll.die"
            :options="[1, 2, 3, 4, 5, 6]"
            :label="String"
            @choose="dice = { ...dice, [key]: $event }"
          />
        </label>
        <template v-for="{ title, lines } in sections" :key="title">
          <h3>{{ title }}</h3>
          <p v-for="(line, at) in lines" :key="at" class="small">{{ tell(line) }}</p>
        </template>
        <p v-if="holding.length" class="small soft">
          {{ t('turn.holding', { names: holding.map(({ name }) => name) }) }}
        </p>
      </div>
    </div>
    <template #actions>
      <p class="grow small soft">{{ t('turn.nothingKept') }}</p>
      <button type="button" @click="emit('close')">{{ t('turn.back') }}</button>
      <button class="primary" :disabled="store.inFlight > 0">{{ t('turn.keep') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
dialog.turn.wide {
  width: 80rem;
}
.preview {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 25rem;
  gap: 1rem;
  height: calc(100vh - 13rem);
}
.campaign-map {
  height: 100%;
}
.told {
  grid-auto-rows: max-content;
  gap: 0.3rem;
  padding: 3px;
  overflow-y: auto;
}
h3:not(:first-child) {
  margin-top: 0.5rem;
}
</style>
