<!-- The rolls and choices that some armies owe. The focus goes on from each to the next. -->
<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { holderName, subjectName } from '../../shared/campaign/armies/adjustments'
import { ArmyRecord } from '../../shared/campaign/armies/army-record'
import { countOwed, type Owing } from '../../shared/campaign/armies/owed-rolls'
import { isOfKind } from '../../shared/campaign/progress/marks'
import { idOfSubject, type OwedChoice, type Subject } from '../../shared/campaign/progress/register'
import type { HeldMark } from '../../shared/campaign/progress/unit-record'
import { describeKind } from '../../shared/campaign/reports/rule-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import RollLine from './RollLine.vue'

const props = defineProps<{
  owing: Owing
  /** Each line also names its player. */
  named?: boolean
}>()
const store = useCampaign()
const { t, text } = useWords()
const list = useTemplateRef<HTMLElement>('list')

/** A roll with a choice of tables waits for that choice. */
const plainRolls = computed(() => props.owing.rolls.filter(({ tables }) => tables.length === 1))

/** A line's key changes with the number of identical rolls, so dice just sent do not stay in the next. */
const rolls = computed(() => {
  const keys = props.owing.rolls.map((owed) =>
    [idOfSubject(owed), owed.table, owed.round].join('/'),
  )
  return props.owing.rolls.map((owed, at) => {
    const like = keys.flatMap((key, place) => (key === keys[at] ? place : []))
    return { owed, key: `${keys[at]}/${like.indexOf(at)}/${like.length}` }
  })
})

function whose(subject: Subject): string {
  const name = t('app.text', { text: subjectName(store.campaign, subject) })
  return props.named && idOfSubject(subject) !== subject.armyId
    ? `${holderName(store.campaign, subject.armyId)} · ${name}`
    : name
}

function marksFor(choice: OwedChoice): HeldMark[] {
  return new ArmyRecord(store.campaign, choice.armyId)
    .unit(choice.unitId)
    .marks.filter((mark) => isOfKind(mark, choice.kind))
}

function lose({ armyId, unitId, round }: OwedChoice, { id: markId, name }: HeldMark): void {
  if (store.inFlight === 0) {
    void store.send({
      type: 'adjust',
      change: { kind: 'unmark', armyId, unitId, markId, name, chosen: true },
      round,
    })
  }
}

const lines = (): Element[] => [...(list.value?.children ?? [])]

// The line that had the focus is about to go, so its place is noted before the list is redrawn.
watch(
  () => props.owing,
  async () => {
    const place = lines().findIndex((line) => line.contains(document.activeElement))
    await nextTick()
    if (place < 0 || list.value?.contains(document.activeElement)) return
    const next = lines()[place] ?? lines()[0]
    next?.querySelector<HTMLElement>('input, button')?.focus()
  },
)
</script>

<template>
  <section v-if="countOwed(owing)" class="stack owed">
    <div class="row">
      <slot name="title" />
      <p class="grow small soft">{{ t('owed.keys') }}</p>
      <button
        v-if="plainRolls.length > 1"
        type="button"
        :disabled="store.inFlight > 0"
        @click="store.send({ type: 'rollOnTables', rolls: plainRolls })"
      >
        <Dices /> {{ t('aftermath.rollAll') }}
      </button>
    </div>
    <div ref="list" class="stack lines">
      <RollLine v-for="{ owed, key } in rolls" :key :subject="owed" :tables="owed.tables" :owed>{{
        whose(owed)
      }}</RollLine>
      <div
        v-for="(choice, at) in owing.choices"
        :key="`${idOfSubject(choice)}/${at}`"
        class="row wrap"
      >
        <span class="grow">{{
          t('owed.choice', { unit: whose(choice), kind: describeKind(store.campaign, choice.kind) })
        }}</span>
        <button
          v-for="mark in marksFor(choice)"
          :key="mark.id"
          type="button"
          @click="lose(choice, mark)"
        >
          <X /> {{ text(mark.name) }}
        </button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.owed,
.lines {
  gap: 0.3rem;
}
</style>
