<!-- One step: what happens now, its odds, its dice, and the rules that apply to it. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { Move } from '../../shared/battle/battle'
import type { Message } from '../../shared/core/message'
import { likeliest, oddsOf } from '../../shared/dice/odds'
import { throwsSoFar } from '../../shared/dice/resolve'
import OddsBars from '../../shared/figures/OddsBars.vue'
import { useWords } from '../../shared/figures/use-words'
import { forScreen } from '../ui/for-screen'
import { isTouchScreen } from '../ui/touch-screen'
import WarningLine from '../ui/WarningLine.vue'
import DiceEntry from './DiceEntry.vue'
import RulesNow from './RulesNow.vue'
import { useDesk } from './use-desk'

/** With more, the dice would be out of sight. */
const MOST_ODDS = 6

const props = defineProps<{
  title: string
  move: Move
  rules?: string[]
  /** What the button says when there is nothing to roll. */
  submit?: string
  /** What is wrong with a field, where the panel could not even read it. */
  fault?: Message
}>()
const { refereed, take } = useDesk()
const { t, tell } = useWords()

const form = useTemplateRef<HTMLFormElement>('form')
const dice = ref<number[]>([])
const refusal = ref<Message>()
watch([dice, () => JSON.stringify(props.move)], () => (refusal.value = undefined))

const plan = computed(() => refereed.value.plan(props.move.step, props.move.input))
const roll = computed(() => (plan.value.ok && !props.fault ? plan.value.value.roll : undefined))
const needsDice = computed(() => roll.value !== undefined && throwsSoFar(roll.value, []).length > 0)
const chances = computed(() => {
  const headline = plan.value.ok && plan.value.value.headline
  if (!headline || !roll.value || !needsDice.value) return []
  const odds = oddsOf(roll.value.map((outcome) => headline(outcome) ?? null))
  const { kept, rest } = likeliest(odds, odds.length > MOST_ODDS ? MOST_ODDS - 1 : MOST_ODDS)
  const rows = kept.flatMap(({ outcome, p }) => (outcome ? [{ label: tell(outcome), p }] : []))
  return rest.equals(0) ? rows : [...rows, { label: t('dice.otherOutcomes'), p: rest }]
})

async function send(typedDice?: number[]): Promise<void> {
  refusal.value = props.fault ?? (await take(props.move, typedDice))
}

/** Enter in a field goes on to the dice. Outside one, a digit does, and R rolls them. */
function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey } = event
  const diceField = form.value?.querySelector<HTMLElement>('.dice-field')
  if (!diceField || ctrlKey || metaKey) return
  const inAField =
    target instanceof Element && target.matches('select, input:not([type], .dice-field)')
  if (inAField && key === 'Enter' && dice.value.length === 0) {
    event.preventDefault()
    diceField.focus()
  }
  if (!inAField && /^\d$/.test(key)) diceField.focus()
  if (!inAField && key.toLowerCase() === 'r') void send()
}

onMounted(() => {
  if (isTouchScreen()) return
  const firsts = ['[data-first]', '.dice-field', 'button.primary']
  const first = firsts.map((each) => form.value?.querySelector<HTMLElement>(each)).find(Boolean)
  first?.focus({ preventScroll: true })
})
</script>

<template>
  <form
    ref="form"
    class="card stack step"
    :aria-label="title"
    @submit.prevent="send(needsDice ? dice : [])"
    @keydown="onKey"
  >
    <h2>{{ title }}</h2>
    <slot />
    <OddsBars v-if="chances.length" :chances :aria-label="t('dice.odds')" />
    <DiceEntry v-if="roll && needsDice" v-model="dice" :roll />
    <WarningLine v-if="refusal" role="alert">{{ tell(forScreen(refusal)) }}</WarningLine>
    <div class="row wrap">
      <button class="primary">
        {{ needsDice ? t('dice.confirm') : (submit ?? t('desk.done')) }}
      </button>
      <button v-if="needsDice" type="button" aria-keyshortcuts="R" @click="send()">
        <Dices /> {{ t('dice.roll') }} <span class="for-keyboards" aria-hidden="true">(R)</span>
      </button>
      <span class="grow" />
      <slot name="actions" />
    </div>
  </form>
  <slot name="beside" />
  <RulesNow v-if="rules" :ids="rules" />
</template>

<style scoped>
.step {
  gap: 0.55rem;
  box-shadow: inset 0 3px var(--accent);
}
</style>
