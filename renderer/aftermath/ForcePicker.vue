<script setup lang="ts">
import { computed, ref } from 'vue'
import { forceFromLists } from '../../shared/campaign/armies/force-from-list'
import { shareOf } from '../../shared/campaign/armies/list-state'
import { fieldedCost, veteransAt } from '../../shared/campaign/armies/veterans'
import { armyOf, playerOf, rosterAt } from '../../shared/campaign/model/lookup'
import { unitTracks } from '../../shared/campaign/model/parts-in-use'
import type { Battle, Seat, Side } from '../../shared/campaign/model/schema'
import { describeUnitTracks } from '../../shared/campaign/reports/unit-history'
import { sum, toggled } from '../../shared/core/lists'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { listsAsGuessed } from '../../shared/rosters/reading'
import { readInWorker } from '../import/read-in-worker'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import { pickFiles } from '../ui/pick-files'
import SelectField from '../ui/SelectField.vue'
import WarningLine from '../ui/WarningLine.vue'
import { useProblems } from '../ui/use-problems'

const props = defineProps<{ battle: Battle; round: number; side: Side; seat: Seat }>()
const store = useCampaign()
const words = useWords()
const { t, tell, number } = words
const problems = useProblems()

const player = computed(() => playerOf(store.campaign, props.seat.playerId))
const veterans = computed(() => veteransAt(store.campaign, props.battle, props.seat, props.round))
const budget = computed(() => shareOf(props.side))
const points = computed(() => fieldedCost(veterans.value))
/** Each unit track, added up over the force. */
const totals = computed(() =>
  unitTracks(store.campaign).map(({ id, name }) => {
    const value = sum(
      veterans.value.map(({ absence, record }) => (absence ? 0 : record.trackValue(id))),
    )
    return t('track.figure', { name, value })
  }),
)
const versions = computed(() => armyOf(store.campaign, props.seat).rosters)
const strangers = ref<string[]>([])

function bench(edit: (benched: string[]) => string[]): Promise<boolean> {
  const isListed = (id: string): boolean => veterans.value.some(({ unit }) => unit.id === id)
  return afterPendingEdits(() => {
    const { playerId, benched = [] } = props.seat
    return store.send(
      {
        type: 'pickForce',
        battleId: props.battle.id,
        playerId,
        benched: edit(benched).filter(isListed),
      },
      { quiet: true },
    )
  })
}

function versionName(rosterId: string): string {
  const at = versions.value.findIndex(({ id }) => id === rosterId)
  return t('roster.version', { number: at + 1, date: words.date(versions.value[at]?.date ?? '') })
}

async function takeFrom(source: File | string | undefined): Promise<void> {
  if (source === undefined) return
  const { reading } = await readInWorker(source, words.language)
  const lists = reading.ok ? listsAsGuessed(reading.value) : reading
  const force = lists.ok
    ? forceFromLists(rosterAt(store.campaign, props.seat)?.units ?? [], lists.value)
    : lists
  if (!force.ok) return problems.complain(force.refusal)
  strangers.value = force.value.strangers
  await bench(() => force.value.benched)
}

async function browse(): Promise<void> {
  await takeFrom((await pickFiles())[0])
}

function paste({ clipboardData }: ClipboardEvent): Promise<void> {
  return takeFrom(clipboardData?.getData('text/plain'))
}
</script>

<template>
  <p v-if="versions.length === 0" class="soft">
    {{ t('aftermath.noList', { name: player.name }) }}
  </p>
  <section v-else class="stack force" :aria-label="player.name">
    <div class="row ruled">
      <PlayerNames class="grow" :players="[player]" />
      <b>{{ t('force.total', { points, budget }) }}</b>
    </div>
    <SelectField
      v-if="versions.length > (seat.rosterId ? 1 : 0)"
      :aria-label="t('force.versionOf', { name: player.name })"
      :disabled="Boolean(battle.desk)"
      :value="seat.rosterId ?? ''"
      :options="versions.map(({ id }) => id)"
      :label="versionName"
      @choose="
        store.send({
          type: 'chooseList',
          battleId: battle.id,
          playerId: seat.playerId,
          rosterId: $event,
        })
      "
    />
    <WarningLine v-if="points > budget">{{
      t('force.over', { excess: points - budget })
    }}</WarningLine>
    <label v-for="veteran in veterans" :key="veteran.unit.id" class="row">
      <input
        type="checkbox"
        :checked="!veteran.absence"
        :disabled="veteran.absence !== undefined && veteran.absence !== 'benched'"
        @change="bench((benched) => toggled(benched, veteran.unit.id))"
      />
      <span class="grow"
        >{{ veteran.unit.name }}
        <span class="small soft">{{
          veteran.absence && veteran.absence !== 'benched'
            ? t(`army.absence.${veteran.absence}`)
            : describeUnitTracks(veteran).map(tell).join(' · ')
        }}</span></span
      >
      {{ veteran.cost === null ? '–' : number(veteran.cost) }}
    </label>
    <p class="small soft">{{ totals.join(' · ') }}</p>
    <div class="row wrap">
      <button type="button" class="link" @click="bench(() => [])">{{ t('force.all') }}</button>
      <button type="button" class="link" @click="bench(() => veterans.map(({ unit }) => unit.id))">
        {{ t('force.none') }}
      </button>
      <button type="button" class="link" @click="browse">
        {{ t('force.fromFile') }}
      </button>
    </div>
    <input
      :aria-label="t('force.paste')"
      :placeholder="t('force.paste')"
      @keydown.enter.prevent
      @paste.prevent.stop="paste"
    />
    <WarningLine v-if="strangers.length">{{
      t('force.strangers', { names: strangers })
    }}</WarningLine>
  </section>
</template>

<style scoped>
.force {
  gap: 0.3rem;
}
</style>
