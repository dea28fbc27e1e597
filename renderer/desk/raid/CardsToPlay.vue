<!-- With no guard to listen, a card takes one click or one key. -->
<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { say } from '../../../shared/core/message'
import { useWords } from '../../../shared/figures/use-words'
import { forceOf, ROLES, unitOf } from '../../../shared/rules/field'
import {
  cardsOf,
  alarmStageOf,
  modeOf,
  nextCard,
  nextToPlay,
  type Raid,
} from '../../../shared/rules/raid/state'
import { actionsOpenTo, type Action } from '../../../shared/rules/raid/turn-steps'
import { useDesk } from '../use-desk'

const props = defineProps<{ raid: Raid }>()
const { order } = useDesk()
const { t, list } = useWords()
const { state, field } = props.raid
const stage = alarmStageOf(props.raid)
const status = say(
  `raid.status.${stage !== 'asleep' ? stage : state.alarmTurn ? 'alarm' : 'unguarded'}`,
)
const [playing, next] = [nextToPlay(props.raid), nextCard(props.raid)]
const card = useTemplateRef<HTMLElement>('card')

function play(unitId: string, action: Action | undefined): void {
  if (action) void order({ step: 'raid.activate', input: { unitId, action } })
}

/** The one action that the desk has to know of: leaving the table, or coming on to it. */
function crossingOf(unitId: string): Action | undefined {
  return actionsOpenTo(props.raid, unitId).find((each) => each === 'evacuate' || each === 'return')
}

function faceOf(unitId: string): string {
  const { name, shortName = name } = unitOf(field, unitId)
  const isDrawn = unitId === next && modeOf(props.raid, playing) !== 'general'
  return isDrawn ? `${shortName} · ${t('raid.drawn')}` : shortName
}

function moveFocus(by: number): void {
  const cards = [...(card.value?.querySelectorAll<HTMLElement>('.face') ?? [])]
  cards
    .at((cards.findIndex((each) => each === document.activeElement) + by) % cards.length)
    ?.focus()
}

onMounted(() => card.value?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }))
</script>

<template>
  <section
    ref="card"
    class="card stack step"
    :aria-label="t('raid.step.turn', { turn: field.turn, status })"
    @keydown.down.prevent="moveFocus(1)"
    @keydown.up.prevent="moveFocus(-1)"
  >
    <h2>{{ t('raid.step.turn', { turn: field.turn, status }) }}</h2>
    <p aria-live="polite">
      <b>{{ t('raid.toPlay', { names: forceOf(field, playing).names }) }}</b>
    </p>
    <p class="small soft for-keyboards">{{ t('raid.cardKeys') }}</p>
    <div class="halves">
      <div v-for="role in ROLES" :key="role" class="stack hand">
        <p class="caps">
          {{ list(forceOf(field, role).names) }} · {{ t(`raid.mode.${modeOf(raid, role)}`) }}
        </p>
        <div
          v-for="id in cardsOf(raid, role)"
          :key="id"
          class="row"
          @keydown.e.exact="play(id, crossingOf(id))"
        >
          <button
            type="button"
            class="face grow"
            :class="{ primary: id === next }"
            @click="play(id, 'act')"
          >
            <span class="clip">{{ faceOf(id) }}</span>
          </button>
          <button
            v-if="crossingOf(id)"
            type="button"
            class="link small"
            :aria-label="`${unitOf(field, id).name} · ${t(`raid.action.${crossingOf(id) ?? 'act'}`)}`"
            @click="play(id, crossingOf(id))"
          >
            {{ t(`raid.action.${crossingOf(id) ?? 'act'}`) }}
          </button>
        </div>
      </div>
    </div>
    <p>
      <button type="button" @click="order({ step: 'raid.endTurn', input: {} })">
        {{ t('raid.endTurn') }}
      </button>
    </p>
  </section>
</template>

<style scoped>
.hand {
  gap: 0.3rem;
}
.face {
  justify-content: start;
}
</style>
