<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed } from 'vue'
import type { Veteran } from '../../shared/campaign/armies/veterans'
import type { TableRoll } from '../../shared/campaign/model/aftermath-facts'
import type { Player } from '../../shared/campaign/model/schema'
import { describeUnitEvent } from '../../shared/campaign/reports/player-history'
import DieFace from '../../shared/figures/DieFace.vue'
import { useWords } from '../../shared/figures/use-words'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import HistoryList from '../players/HistoryList.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import StrengthGauge from './StrengthGauge.vue'

const props = defineProps<{ player: Player; veteran: Veteran }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const events = computed(() =>
  props.veteran.record.events.map((event) => ({
    ...describeUnitEvent(store.campaign, props.veteran.unit.id, event),
    roll: event.kind === 'roll' ? event.roll : undefined,
  })),
)

function liftingOf({ lifted, mark }: TableRoll): string {
  return t(lifted ? 'army.restore' : mark.effect === 'death' ? 'army.revive' : 'army.lift')
}
</script>

<template>
  <div class="row wrap">
    <h2 class="grow">{{ veteran.unit.name }}</h2>
    <StrengthGauge :veteran />
    <b>{{ t('army.experienceShort', { count: veteran.record.experience }) }}</b>
    <button type="button" class="quiet" @click="view.unitId = undefined">
      <ArrowLeft /> {{ t('army.back') }}
    </button>
  </div>
  <VeteranMarks :veteran spelled-out />
  <HistoryList v-slot="{ event: { roll } }" :events>
    <span v-if="roll" class="check small">
      <span v-if="roll.lifted" class="tag">{{ t('army.lifted') }}</span>
      <DieFace v-for="(face, at) in roll.dice" :key="at" :face />
      <button
        type="button"
        class="link"
        @click="store.send({ type: 'liftRoll', id: roll.id, lifted: !roll.lifted })"
      >
        {{ liftingOf(roll) }}
      </button>
      <button type="button" class="link" @click="store.send({ type: 'removeRoll', id: roll.id })">
        {{ t('army.reroll') }}
      </button>
    </span>
  </HistoryList>
</template>
