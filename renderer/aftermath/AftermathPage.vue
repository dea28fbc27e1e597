<!-- One grid for both sides of a battle. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { ArmyRecord } from '../../shared/campaign/armies/army-record'
import { marksUnits } from '../../shared/campaign/model/aftermath-options'
import { isFought, placeOf, seatsOf } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { describeVerdict } from '../../shared/campaign/results/result-words'
import { SIDES } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ProseField from '../ui/ProseField.vue'
import ArmyFates from './ArmyFates.vue'
import OwedRolls from './OwedRolls.vue'
import ScoresFromLosses from './ScoresFromLosses.vue'

const props = defineProps<{ battle: Battle; round: number }>()
defineEmits<{ close: [] }>()
const store = useCampaign()
const { t, tell } = useWords()

const battleId = props.battle.id
const leavesMarks = computed(() => marksUnits(settingsAt(store.campaign, props.round)))
const verdict = computed(() => describeVerdict(store.campaign, props.battle, props.round))
const armies = computed(() =>
  seatsOf(props.battle).map(({ armyId }) => new ArmyRecord(store.campaign, armyId)),
)
const owed = computed(() => armies.value.flatMap((army) => army.owed))
const owesDice = computed(() => armies.value.some((army) => army.battlesOwingDice.has(battleId)))
</script>

<template>
  <div class="row">
    <h2>{{ t('aftermath.heading', { place: placeOf(battle, round) }) }}</h2>
    <p class="grow soft">{{ verdict && tell(verdict) }}</p>
    <button v-if="owesDice" type="button" @click="store.send({ type: 'rollRecovery', battleId })">
      <Dices /> {{ t('aftermath.rollRecovery') }}
    </button>
    <button
      v-if="battle.fates"
      type="button"
      class="quiet"
      @click="store.send({ type: 'clearAftermath', battleId })"
    >
      {{ t('aftermath.clear') }}
    </button>
    <button
      v-else
      type="button"
      class="quiet"
      @click="store.send({ type: 'recordFates', battleId, fates: {} })"
    >
      {{ t('aftermath.noLosses') }}
    </button>
    <button type="button" class="primary" @click="$emit('close')">{{ t('action.done') }}</button>
  </div>
  <p v-if="leavesMarks && !isFought(battle)" class="small soft">{{ t('aftermath.needsResult') }}</p>

  <div class="halves">
    <div v-for="side in SIDES" :key="side" class="stack">
      <ArmyFates
        v-for="seat in battle.sides[side].seats"
        :key="seat.playerId"
        :battle
        :round
        :side
        :seat
      />
    </div>
  </div>
  <OwedRolls v-if="owed.length" :owed />
  <div class="halves">
    <label class="field">
      <span>{{ t('aftermath.report') }}</span>
      <ProseField
        rows="4"
        :value="battle.report ?? ''"
        :save="(report) => store.send({ type: 'writeReport', battleId, report })"
      />
    </label>
    <ScoresFromLosses v-if="battle.fates" :battle :round />
  </div>
</template>
