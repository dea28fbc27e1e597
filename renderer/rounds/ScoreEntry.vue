<!-- A result takes two numbers and Enter. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Command } from '../../shared/campaign/commands/perform'
import { namesOn } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { parseNumber } from '../../shared/core/numbers'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { editable } from '../ui/editable'

const props = defineProps<{ battle: Battle }>()
const store = useCampaign()
const notices = useNotices()
const words = useWords()

const saved = computed((): Pair<string> => {
  const { result } = props.battle
  if (result?.kind !== 'scores') return ['', '']
  return bySide((side) => editable(result.scores[side], words.language))
})
const typed = ref<Pair<string>>([...saved.value])
const faulty = ref<SideIndex>()
const group = useTemplateRef<HTMLElement>('group')

function revert(): void {
  typed.value = [...saved.value]
  faulty.value = undefined
}
watch(() => saved.value.join('/'), revert)

/** The scores being saved. The preview of a correction takes the focus, which must not send them again. */
let sending: string | undefined
async function send(command: Command): Promise<void> {
  sending = typed.value.join('/')
  const isSaved = await store.send(command)
  if (!isSaved && !store.unsaved) revert()
  sending = undefined
}

/** Sends what is typed, if it is whole and new. False if it cannot be a result yet. */
function commit(): boolean {
  const battleId = props.battle.id
  const blanks = SIDES.filter((side) => typed.value[side].trim() === '')
  faulty.value = undefined
  if (
    sending === typed.value.join('/') ||
    SIDES.every((side) => typed.value[side] === saved.value[side])
  ) {
    return true
  }
  if (blanks.length === 2) {
    void send({ type: 'clearResult', battleId })
    return true
  }
  faulty.value = blanks[0]
  const scores = blanks.length === 0 && readScores()
  const { result } = props.battle
  const routed = result?.kind === 'scores' ? result.routed : undefined
  if (scores) {
    void send({ type: 'recordResult', battleId, result: { kind: 'scores', scores, routed } })
  }
  return Boolean(scores)
}

function readScores(): Pair<number> | undefined {
  const [first, second] = bySide((side) => parseNumber(typed.value[side]))
  if (first.ok && second.ok) return [first.value, second.value]
  const fault = first.ok ? second : first
  faulty.value = first.ok ? 1 : 0
  if (!fault.ok) notices.complain(fault.refusal)
  return undefined
}

function onEnter(side: SideIndex): void {
  const other = opposite(side)
  const needsOther = typed.value[side].trim() !== '' && typed.value[other].trim() === ''
  if (needsOther) focusScore(other)
  else if (commit()) focusScore(2)
}

/** By its place from this battle's first score: 2 is the next battle's first. */
function focusScore(offset: number): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>('input.score')]
  const next = fields[fields.findIndex((field) => group.value?.contains(field)) + offset]
  next?.focus()
  next?.select()
}

function onLeave({ relatedTarget }: FocusEvent): void {
  if (!(relatedTarget instanceof Node && group.value?.contains(relatedTarget))) commit()
}
</script>

<template>
  <div ref="group" class="row" @focusout="onLeave">
    <input
      v-for="side in SIDES"
      :key="side"
      v-model="typed[side]"
      class="score"
      :data-saved="saved[side]"
      :aria-label="words.t('entry.scoreOf', { names: namesOn(store.campaign, battle.sides[side]) })"
      :aria-invalid="faulty === side"
      @keydown.enter.prevent="onEnter(side)"
      @keydown.escape="revert"
    />
  </div>
</template>

<style scoped>
.row {
  gap: 0.35rem;
}
.score {
  width: 4.4rem;
  font-size: 1.1rem;
  font-weight: 600;
  text-align: center;
}
</style>
