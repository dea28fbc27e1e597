<!-- The marks of a unit or of an army, and all that can be done for it today. -->
<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { ArmyRecord } from '../../shared/campaign/armies/army-record'
import { holderOf, offersFor, tablesFor } from '../../shared/campaign/armies/offers'
import { describeMark, shownMark } from '../../shared/campaign/progress/marks'
import type { Subject } from '../../shared/campaign/progress/register'
import type { HeldMark } from '../../shared/campaign/progress/unit-record'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import MarkField from './MarkField.vue'
import OfferButton from './OfferButton.vue'
import RollDialog from './RollDialog.vue'

const props = defineProps<{ subject: Subject; name: string }>()
const store = useCampaign()
const { t, tell, text } = useWords()

const isRolling = ref(false)
const marks = computed(() =>
  new ArmyRecord(store.campaign, props.subject.armyId)
    .unit(props.subject.unitId)
    .marks.map((mark) => shownMark(store.campaign, mark)),
)
const offers = computed(() => offersFor(store.campaign, props.subject))

function unmark({ id: markId, name }: HeldMark): void {
  void store.send({ type: 'adjust', change: { kind: 'unmark', ...props.subject, markId, name } })
}
</script>

<template>
  <ul v-if="marks.length" class="plain-list sentences">
    <li v-for="mark in marks" :key="mark.id" class="row">
      <span class="grow"
        ><b class="honour">{{ tell(describeMark(mark)) }}</b> {{ text(mark.text) }}</span
      >
      <IconButton
        :icon="X"
        :label="t('army.removeMark', { name: mark.name })"
        :disabled="store.inFlight > 0"
        @click="unmark(mark)"
      />
    </li>
  </ul>
  <div class="row wrap">
    <MarkField class="grow own-mark" :subject :name />
    <button
      v-if="tablesFor(store.campaign, holderOf(subject)).length"
      type="button"
      @click="isRolling = true"
    >
      <Dices /> {{ t('owed.atWill') }}
    </button>
    <OfferButton
      v-for="offer in offers"
      :key="offer.action.id"
      :offer
      :subject
      :disabled="!offer.isOpen"
    />
  </div>
  <RollDialog v-if="isRolling" :subject @close="isRolling = false" />
</template>

<style scoped>
.own-mark {
  min-width: 12rem;
}
</style>
