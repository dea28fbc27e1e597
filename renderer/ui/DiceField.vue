<!-- A box for the total, then one for each die. No box moves on by itself, so 11 is never two ones. -->
<script setup lang="ts">
import { Check } from '@lucide/vue'
import { ref } from 'vue'
import { range } from '../../shared/core/lists'
import { say } from '../../shared/core/message'
import { present } from '../../shared/core/result'
import type { TableDice } from '../../shared/dice/table-dice'
import { useWords } from '../../shared/figures/use-words'
import IconButton from './IconButton.vue'
import { typedDigits } from './typed-dice'
import { useProblems } from './use-problems'

const props = defineProps<{
  dice: Pick<TableDice, 'count' | 'faces'>
  /** What the dice are for. */
  label: string
}>()
/** Without dice, Bivouac is to roll them. */
const emit = defineEmits<{ throw: [dice?: number[]] }>()
const { t } = useWords()
const problems = useProblems()

const faces = ref(range(props.dice.count).map(() => ''))
const total = ref('')

function digitsIn({ target }: Event): string {
  if (!(target instanceof HTMLInputElement)) return ''
  return (target.value = typedDigits(target.value))
}

function typeFace(at: number, event: Event): void {
  faces.value[at] = digitsIn(event)
  total.value = ''
}

function typeTotal(event: Event): void {
  total.value = digitsIn(event)
  faces.value.fill('')
}

/** A figure that no one die can show is taken as the total, in whichever box it was typed. */
function typedThrow(): number[] | undefined {
  const typed = faces.value.filter(Boolean).map(Number)
  if (total.value) return [Number(total.value)]
  const isATotal = typed.length === 1 && present(typed[0]) > props.dice.faces
  return isATotal || typed.length === props.dice.count ? typed : undefined
}

function confirm(): void {
  const thrown = typedThrow()
  if (thrown) emit('throw', thrown)
  else problems.complain(say('dice.incomplete'))
}

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, repeat } = event
  if (
    ctrlKey ||
    metaKey ||
    !['Enter', ' ', '+', 'r', 'R'].includes(key) ||
    !(target instanceof HTMLElement)
  ) {
    return
  }
  event.preventDefault()
  if (repeat) return
  if (key.toLowerCase() === 'r') return emit('throw')
  const boxes = [...(target.parentElement?.querySelectorAll<HTMLElement>('.face') ?? [])]
  if (key !== 'Enter' && total.value) {
    // A space after the figure shows that it was the first die, and not the total.
    faces.value[0] = total.value
    total.value = ''
    return boxes[1]?.focus()
  }
  const [thrown, next] = [typedThrow(), boxes[boxes.indexOf(target) + 1]]
  if (key === 'Enter' && thrown) emit('throw', thrown)
  else if (next) next.focus()
  else if (key === 'Enter') problems.complain(say('dice.incomplete'))
}
</script>

<template>
  <span class="check dice-boxes" @keydown="onKey">
    <template v-if="dice.count > 1">
      <input
        class="total"
        inputmode="numeric"
        maxlength="4"
        :aria-label="t('dice.totalOf', { what: label })"
        :placeholder="t('dice.total')"
        :value="total"
        @input="typeTotal"
      />
      <span class="small soft">{{ t('dice.or') }}</span>
    </template>
    <input
      v-for="(face, at) in faces"
      :key="at"
      class="face"
      inputmode="numeric"
      maxlength="4"
      :aria-label="t('dice.dieOf', { number: at + 1, what: label })"
      :value="face"
      @input="typeFace(at, $event)"
    />
    <!-- A phone's keypad of figures may have no Enter. -->
    <IconButton
      class="for-thumbs"
      :icon="Check"
      :label="t('dice.confirmFor', { what: label })"
      @click="confirm"
    />
  </span>
</template>

<style scoped>
.dice-boxes {
  flex-wrap: wrap;
  gap: 0.25rem;
}
.dice-boxes input {
  padding-inline: 0.1rem;
  text-align: center;
}
.face {
  width: 2.1rem;
}
.total {
  width: 3.2rem;
}
</style>
