<script setup lang="ts">
import { ArrowLeftRight, PenLine, Plus, ScrollText } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { planOf } from '../../shared/campaign/model/calendar'
import { playerIdsOn, playerOf } from '../../shared/campaign/model/lookup'
import { hasBegun, isSettled, restingIn } from '../../shared/campaign/model/state-of-play'
import type { Battle, Player, Round } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { isLoose, newcomersTo, seatingWarnings } from '../../shared/campaign/rounds/seating-notes'
import { scenariosOf } from '../../shared/campaign/scenarios/scenarios'
import { groupBy } from '../../shared/core/lists'
import type { Pair } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import RoundNotice from '../../shared/figures/RoundNotice.vue'
import TeamScores from '../../shared/figures/TeamScores.vue'
import { periodOf } from '../../shared/figures/round-words'
import { useWords } from '../../shared/figures/use-words'
import WayButtons from '../scenarios/WayButtons.vue'
import FromThePhones from '../phones/FromThePhones.vue'
import { useCampaign } from '../stores/campaign'
import ChipChoice from '../ui/ChipChoice.vue'
import NumberField from '../ui/NumberField.vue'
import PopMenu from '../ui/PopMenu.vue'
import TextField from '../ui/TextField.vue'
import WarningLine from '../ui/WarningLine.vue'
import BattleRow from './BattleRow.vue'
import BudgetsDialog from './BudgetsDialog.vue'
import RecordGameDialog from './RecordGameDialog.vue'
import SeatingDialog from './SeatingDialog.vue'
import SwapDialog from './SwapDialog.vue'
import { usePlaces } from './use-places'

const ForceDialog = defineAsyncComponent(() => import('../aftermath/ForceDialog.vue'))

const TABLES_A_PAGE = 16

const props = defineProps<{ round: Round; number: number }>()
const store = useCampaign()
const words = useWords()
const { t, text } = words

const swapping = ref(false)
const recording = ref(false)
/** With no battle, a new one. */
const seating = ref<{ battle?: Battle }>()
const budgetedId = ref<string>()
const budgeted = computed(() => props.round.battles.find(({ id }) => id === budgetedId.value))
const musteredId = ref<string>()
const mustered = computed(() => props.round.battles.find(({ id }) => id === musteredId.value))
const { movable, placeOf } = usePlaces(props)
const chapter = computed(() => store.campaign.story.find(({ id }) => id === props.round.chapterId))
const page = ref(0)
const pages = computed(() => [
  ...groupBy(props.round.battles, ({ table }) => Math.ceil(table / TABLES_A_PAGE)).values(),
])
const done = computed(() => props.round.battles.filter(isSettled).length)
const total = computed(() => props.round.battles.length)
const canUnpair = computed(
  () => !props.round.battles.some(hasBegun) && props.number === store.campaign.rounds.length,
)
const playersOf = (ids: string[]): Player[] => ids.map((id) => playerOf(store.campaign, id))
const canPairAfresh = computed(() =>
  props.round.battles.some((battle) => isLoose(battle, props.round)),
)

const plan = computed(() => planOf(store.campaign, props.number))
const isLatest = computed(() => props.number === store.campaign.rounds.length)
const system = computed(() => settingsAt(store.campaign, props.number).pairing)
const resting = computed(() => restingIn(props.round))
const waiting = computed(() => [
  ...props.round.unpaired.filter((id) => !resting.value.includes(id)),
  ...newcomersTo(store.campaign, props),
])
const seatable = computed(() =>
  store.campaign.players.filter((it) => !it.dropped || movable.value.includes(it)),
)

async function seat(sides: Pair<string[]>, keep: boolean): Promise<void> {
  const command = {
    type: 'seatBattle',
    round: props.number,
    battleId: seating.value?.battle?.id,
    sides,
    keep,
  } as const
  if (await store.send(command)) seating.value = undefined
}
</script>

<template>
  <div class="row wrap">
    <label class="check">
      <span class="soft">{{ t('round.date') }}</span>
      <TextField
        type="date"
        :value="round.date"
        :save="(date) => store.send({ type: 'setRoundDate', round: number, date })"
      />
    </label>
    <label class="check">
      <span class="soft">{{ t('setting.budget') }}</span>
      <NumberField
        whole
        :value="round.budget"
        :save="(budget) => store.send({ type: 'setRoundBudget', round: number, budget })"
      />
    </label>
    <p class="grow soft progress">
      {{ round.open ? t('round.isOpen', { count: done }) : t('round.progress', { done, total }) }}
    </p>
    <button
      v-if="round.open !== undefined"
      type="button"
      :class="{ primary: round.open }"
      @click="recording = true"
    >
      <PenLine /> {{ t('record.open') }}
    </button>
    <PopMenu
      v-if="round.battles.some((battle) => !hasBegun(battle))"
      :label="t('choosing.forRound')"
    >
      <template #trigger><ScrollText /> {{ t('choosing.forRound') }}</template>
      <WayButtons :round="number" />
      <button
        v-if="chapter"
        type="button"
        class="line"
        @click="store.send({ type: 'leaveStory', round: number })"
      >
        {{ t('story.leave') }}
      </button>
      <hr />
      <button
        v-for="{ id, name } in scenariosOf(store.campaign)"
        :key="id"
        type="button"
        class="line"
        @click="store.send({ type: 'chooseScenarios', round: number, way: 'pick', scenario: id })"
      >
        {{ t('choosing.everywhere', { name }) }}
      </button>
    </PopMenu>
    <button type="button" class="quiet" @click="seating = {}">
      <Plus /> {{ t('seating.add') }}
    </button>
    <button v-if="done < total" type="button" class="quiet" @click="swapping = true">
      <ArrowLeftRight /> {{ t('swap.open') }}
    </button>
  </div>

  <p v-if="plan.lastDay" class="soft">{{ periodOf(plan, words) }}</p>
  <RoundNotice :plan />
  <TeamScores :campaign="store.campaign" :round="number" />
  <p v-if="chapter" class="card prose chapter-text">
    <b>{{ text(chapter.title) }}.</b> {{ text(chapter.text) }}
  </p>
  <ChipChoice
    v-if="pages.length > 1"
    v-model="page"
    :aria-label="t('round.tables')"
    :options="[...pages.keys()]"
    :label="(at) => `${pages[at]?.[0]?.table} – ${pages[at]?.at(-1)?.table}`"
  />
  <table v-if="total" class="ledger">
    <thead>
      <tr>
        <th class="figure">{{ t('round.table') }}</th>
        <th colspan="3" class="centred">{{ t('round.playersAndScores') }}</th>
        <th>{{ t('round.scenario') }}</th>
        <th colspan="3">{{ t('round.result') }}</th>
      </tr>
    </thead>
    <tbody>
      <BattleRow
        v-for="battle in pages[page] ?? pages[0]"
        :key="battle.id"
        :battle
        :round="number"
        @reseat="seating = { battle }"
        @budget="budgetedId = battle.id"
        @force="musteredId = battle.id"
      />
    </tbody>
  </table>
  <FromThePhones :round="number" />

  <WarningLine v-for="(warning, at) in seatingWarnings(store.campaign, props)" :key="at">{{
    words.tell(warning)
  }}</WarningLine>
  <p v-if="round.byes.length" class="row">
    <span class="tag">{{ t('outcome.bye') }}</span> <PlayerNames :players="playersOf(round.byes)" />
  </p>
  <p v-if="resting.length" class="row wrap">
    <span class="tag">{{ t('round.rests') }}</span>
    <PlayerNames :players="playersOf(resting)" />
    <span class="small soft">{{ t('round.restsHint') }}</span>
  </p>
  <p v-if="waiting.length" class="row">
    <span class="tag" :class="{ accent: system !== 'free' }">{{
      t(system === 'free' ? 'round.noGameYet' : 'seating.waiting')
    }}</span>
    <PlayerNames :players="playersOf(waiting)" />
    <button
      v-if="system !== 'free' || waiting.length > 1"
      type="button"
      class="link"
      @click="store.send({ type: 'pairOthers', round: number })"
    >
      {{ t('seating.pairWaiting') }}
    </button>
  </p>
  <p v-if="round.absent.length" class="row">
    <span class="tag">{{ t('round.absent') }}</span>
    <PlayerNames :players="playersOf(round.absent)" />
  </p>
  <div v-if="done < total || canUnpair || (isLatest && round.open !== undefined)" class="row">
    <p class="grow small soft">{{ done < total ? t('entry.hint') : '' }}</p>
    <button
      v-if="isLatest && round.open !== undefined"
      type="button"
      class="link small"
      @click="store.send({ type: 'setRoundOpen', round: number, open: !round.open })"
    >
      {{ t(round.open ? 'round.close' : 'round.reopen') }}
    </button>
    <button
      v-if="canPairAfresh"
      type="button"
      class="link small"
      @click="store.send({ type: 'pairOthers', round: number, afresh: true })"
    >
      {{ t('seating.pairAfresh') }}
    </button>
    <button
      v-if="canUnpair"
      type="button"
      class="link small"
      @click="store.send({ type: 'unpairRound', round: number })"
    >
      {{ t('round.unpair') }}
    </button>
  </div>
  <SwapDialog v-if="swapping" :round :number @close="swapping = false" />
  <SeatingDialog
    v-if="seating"
    :players="seatable"
    :keeping="system === 'free' || system === 'teams'"
    :seated="
      seating.battle && [playerIdsOn(seating.battle.sides[0]), playerIdsOn(seating.battle.sides[1])]
    "
    :place-of
    @seat="seat"
    @close="seating = undefined"
  />
  <RecordGameDialog v-if="recording" :round="number" @close="recording = false" />
  <ForceDialog v-if="mustered" :battle="mustered" :round="number" @close="musteredId = undefined" />
  <BudgetsDialog v-if="budgeted" :battle="budgeted" @close="budgetedId = undefined" />
</template>

<style scoped>
.chapter-text {
  padding-block: 0.5rem;
}
.progress {
  margin-left: 0.6rem;
}
.ledger .centred {
  text-align: center;
}
</style>
