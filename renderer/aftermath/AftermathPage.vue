<!-- One grid for both sides of a battle. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import {
  computed,
  defineAsyncComponent,
  nextTick,
  onMounted,
  ref,
  shallowRef,
  useTemplateRef,
} from 'vue'
import { ArmyRecord } from '../../shared/campaign/armies/army-record'
import { allBattles, placeOf, seatsOf } from '../../shared/campaign/model/lookup'
import { isFought, playersOwingFates } from '../../shared/campaign/model/state-of-play'
import { marksUnits } from '../../shared/campaign/model/parts-in-use'
import type { Battle } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import type { Subject } from '../../shared/campaign/progress/register'
import { awaitsAftermath } from '../../shared/campaign/reports/next-steps'
import { describeVerdict } from '../../shared/campaign/results/result-words'
import { SIDES } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ProseField from '../ui/ProseField.vue'
import { onColumnKey } from '../ui/column-keys'
import { usePageKeys } from '../ui/use-page-keys'
import { forThisKeyboard } from '../ui/keyboard-names'
import ArmyFates from './ArmyFates.vue'
import OwedCard from './OwedCard.vue'
import RollDialog from './RollDialog.vue'
import ScoresFromLosses from './ScoresFromLosses.vue'

const ForceDialog = defineAsyncComponent(() => import('./ForceDialog.vue'))

const props = defineProps<{ battle: Battle; round: number }>()
const emit = defineEmits<{ close: [] }>()
const view = useView()
const store = useCampaign()
const { t, tell } = useWords()

const battleId = props.battle.id
const leavesMarks = computed(() => marksUnits(settingsAt(store.campaign, props.round)))
const verdict = computed(() => describeVerdict(store.campaign, props.battle, props.round))
const armies = computed(() =>
  seatsOf(props.battle).map(({ armyId }) => new ArmyRecord(store.campaign, armyId)),
)
const owesDice = computed(() => armies.value.some((army) => army.battlesOwingDice.has(battleId)))

const page = useTemplateRef<HTMLElement>('page')
const isPicking = ref(false)
const rollingFor = shallowRef<Subject>()
const hasLists = computed(() => seatsOf(props.battle).some(({ rosterId }) => rosterId))
const next = computed(() =>
  allBattles(store.campaign).find(
    (it) =>
      it.battle.id !== battleId && it.number === props.round && awaitsAftermath(store.campaign, it),
  ),
)

onMounted(() => page.value?.querySelector<HTMLElement>('td :is(input, select)')?.focus())

/** An untouched grid is saved too, since it records that every unit fought and lost nothing. */
async function confirmGrid(): Promise<boolean> {
  if (!(await store.finishEditing())) return false
  await nextTick()
  const isUntouched =
    playersOwingFates(props.battle).length > 0 &&
    awaitsAftermath(store.campaign, { battle: props.battle, number: props.round })
  return !isUntouched || store.send({ type: 'recordFates', battleId, fates: {} })
}

async function finish(goOn: boolean): Promise<void> {
  if (!(await confirmGrid())) return
  if (goOn && next.value) view.aftermath = next.value.battle.id
  else emit('close')
}

usePageKeys(({ key, ctrlKey, metaKey, repeat }) => {
  if (key === 'Enter' && (ctrlKey || metaKey) && !repeat) void finish(true)
})

async function rollAtWill(subject: Subject): Promise<void> {
  const opener = document.activeElement
  if (!(await confirmGrid())) return
  // The dialog gives the focus back to where it finds it.
  if (opener instanceof HTMLElement) opener.focus()
  rollingFor.value = subject
}

async function clear(): Promise<void> {
  if (await store.send({ type: 'clearAftermath', battleId })) emit('close')
}
</script>

<template>
  <div ref="page" class="stack">
    <div class="row wrap">
      <h2>{{ t('aftermath.heading', { place: placeOf(battle, round) }) }}</h2>
      <p class="grow soft verdict">{{ verdict && tell(verdict) }}</p>
      <button v-if="owesDice" type="button" @click="store.send({ type: 'rollRecovery', battleId })">
        <Dices /> {{ t('aftermath.rollRecovery') }}
      </button>
      <button v-if="hasLists" type="button" class="quiet" @click="isPicking = true">
        {{ t('force.open') }}
      </button>
      <button v-if="battle.fates" type="button" class="quiet" @click="clear">
        {{ t('aftermath.clear') }}
      </button>
      <button v-if="next" type="button" @click="finish(true)">{{ t('aftermath.next') }}</button>
      <button type="button" class="primary" @click="finish(false)">{{ t('action.done') }}</button>
    </div>
    <p v-if="leavesMarks" class="small soft">
      {{ forThisKeyboard(t(isFought(battle) ? 'aftermath.keys' : 'aftermath.needsResult')) }}
    </p>
    <div class="halves close grids" @keydown.exact="onColumnKey">
      <div v-for="side in SIDES" :key="side" class="stack">
        <ArmyFates
          v-for="seat in battle.sides[side].seats"
          :key="seat.playerId"
          :battle
          :round
          :side
          :seat
          @roll="rollAtWill"
        />
      </div>
    </div>
    <OwedCard :leaders="seatsOf(battle)" />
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
  </div>
  <ForceDialog v-if="isPicking" :battle :round @close="isPicking = false" />
  <RollDialog v-if="rollingFor" :subject="rollingFor" @close="rollingFor = undefined" />
</template>

<style scoped>
.verdict {
  min-width: 6rem;
}
.grids {
  grid-template-columns: repeat(auto-fit, minmax(29rem, 1fr));
}
</style>
