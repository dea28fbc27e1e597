<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import type { Veteran } from '../../shared/campaign/armies/veterans'
import { describeUnitTracks } from '../../shared/campaign/reports/unit-history'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { useWords } from '../../shared/figures/use-words'
import { useView } from '../stores/view'
import StrengthGauge from './StrengthGauge.vue'
import SubjectChoices from './SubjectChoices.vue'
import SubjectHistory from './SubjectHistory.vue'

defineProps<{
  armyId: string
  veteran: Veteran
  isToday: boolean
  /** What the player has to spend. */ funds: string
}>()
const view = useView()
const { t, tell } = useWords()
</script>

<template>
  <div class="row wrap">
    <h2 class="grow">{{ veteran.unit.name }}</h2>
    <span v-if="veteran.absence" class="tag accent">{{
      t(`army.absence.${veteran.absence}`)
    }}</span>
    <StrengthGauge :veteran />
    <b>{{ describeUnitTracks(veteran).map(tell).join(' · ') }}</b>
    <button type="button" class="quiet" @click="view.unitId = undefined">
      <ArrowLeft /> {{ t('army.back') }}
    </button>
  </div>
  <p v-if="isToday && funds">
    <b>{{ funds }}</b>
  </p>
  <template v-if="isToday">
    <SubjectChoices :subject="{ armyId, unitId: veteran.unit.id }" :name="veteran.unit.name" />
    <slot />
  </template>
  <VeteranMarks v-else :veteran spelled-out />
  <SubjectHistory :id="veteran.unit.id" :record="veteran.record" />
</template>
