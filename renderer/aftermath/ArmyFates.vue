<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { shareOf } from '../../shared/campaign/armies/list-state'
import { tablesFor } from '../../shared/campaign/armies/offers'
import { fieldedCost, fightOf, veteransAt } from '../../shared/campaign/armies/veterans'
import { isDestroyed } from '../../shared/campaign/model/fate-status'
import { unitTracks } from '../../shared/campaign/model/parts-in-use'
import type { Subject } from '../../shared/campaign/progress/register'
import { fateColumns } from '../../shared/campaign/progress/rules-in-force'
import type { UnitEvent } from '../../shared/campaign/progress/unit-record'
import { gainsOf } from '../../shared/campaign/reports/unit-history'
import { playerOf } from '../../shared/campaign/model/lookup'
import { isFought } from '../../shared/campaign/model/state-of-play'
import type { Battle, Seat } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { outcomesOf } from '../../shared/campaign/results/verdict'
import type { SideIndex } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import FateField, { type FateChange } from '../ui/FateField.vue'
import IconButton from '../ui/IconButton.vue'
import WarningLine from '../ui/WarningLine.vue'

const props = defineProps<{ battle: Battle; round: number; side: SideIndex; seat: Seat }>()
defineEmits<{ roll: [subject: Subject] }>()
const store = useCampaign()
const { t, text, signed } = useWords()

const player = computed(() => playerOf(store.campaign, props.seat.playerId))
const settings = computed(() => settingsAt(store.campaign, props.round))
const outcome = computed(() => outcomesOf(store.campaign, props.battle, props.round)?.[props.side])
const asked = computed(() => fateColumns(settings.value, outcome.value))
const showsRegained = computed(() => settings.value.recovery !== 'all')
const showsGains = computed(() => unitTracks(store.campaign).length > 0)
const canRoll = computed(
  () =>
    isFought(props.battle) &&
    tablesFor(store.campaign, 'unit').some(({ isAskedFor }) => !isAskedFor),
)

const veterans = computed(() => veteransAt(store.campaign, props.battle, props.seat, props.round))
/** A pool counts whole until its force is picked, which is easily forgotten. */
const force = computed(() => ({
  points: fieldedCost(veterans.value),
  budget: shareOf(props.battle.sides[props.side]),
}))
const lines = computed(() =>
  veterans.value.map((veteran) => {
    const { unit, strength, absence } = veteran
    const fate = props.battle.fates?.[unit.id]
    const fight = fightOf(store.campaign, props.battle, props.seat, unit.id)
    return { veteran, unit, strength, absence, fate, fight }
  }),
)

/** The track is only named where there is more than one that it could be. */
function gainsIn(fight: UnitEvent): string {
  const [only, second] = unitTracks(store.campaign)
  return gainsOf(store.campaign, fight)
    .map(({ track, amount }) =>
      track === only && !second ? signed(amount) : `${text(track.name)}\u00a0${signed(amount)}`,
    )
    .join(', ')
}

function record(unitId: string, change: FateChange): Promise<boolean> {
  return store.send(
    { type: 'recordFates', battleId: props.battle.id, fates: { [unitId]: change } },
    { quiet: true },
  )
}
</script>

<template>
  <WarningLine v-if="settings.poolLimit > 0 && force.points > force.budget">{{
    t('force.unpicked', { name: player.name, ...force })
  }}</WarningLine>
  <p v-if="lines.length === 0" class="soft">{{ t('aftermath.noList', { name: player.name }) }}</p>
  <table v-else class="ledger compact">
    <thead>
      <tr>
        <td><PlayerNames :players="[player]" /></td>
        <th v-if="asked.includes('lost')" class="figure">{{ t('aftermath.started') }}</th>
        <th v-for="column in asked" :key="column" class="figure">{{ t(`aftermath.${column}`) }}</th>
        <th v-if="showsRegained" class="figure">{{ t('aftermath.regained') }}</th>
        <th v-if="showsGains" class="figure">{{ t('aftermath.gained') }}</th>
        <td v-if="canRoll" class="figure" />
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ veteran, unit, strength, absence, fate, fight } in lines"
        :key="unit.id"
        :class="{ soft: absence }"
      >
        <th scope="row">
          <component :is="fate && isDestroyed(fate) ? 's' : 'span'">{{ unit.name }}</component>
          <div v-if="absence !== 'benched' || !asked.includes('status')">
            <VeteranMarks class="small soft" :veteran />
          </div>
        </th>
        <td v-if="asked.includes('lost')" class="figure">{{ absence ? '' : strength }}</td>
        <td v-for="column in asked" :key="column" class="figure">
          <FateField
            v-if="!absence || absence === 'benched'"
            :column
            :name="unit.name"
            :strength
            :is-benched="Boolean(absence)"
            :fate
            :dice-owed="fight?.diceOwed"
            :record="(change) => record(unit.id, change)"
          />
        </td>
        <td v-if="showsRegained" class="figure">
          {{ !fate?.lost ? '' : fight?.diceOwed ? '?' : fight?.regained }}
        </td>
        <td v-if="showsGains" class="gains">{{ fight && gainsIn(fight) }}</td>
        <td v-if="canRoll">
          <IconButton
            v-if="!absence"
            :icon="Dices"
            :label="t('owed.atWillFor', { unit: unit.name })"
            @click="$emit('roll', { armyId: seat.armyId, unitId: unit.id })"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.ledger tbody th {
  font-weight: 400;
  overflow-wrap: anywhere;
}
.ledger thead td {
  border-color: var(--line-strong);
}
table.ledger.compact td > :deep(input.number) {
  width: 2.8rem;
}
table.ledger.compact td > :deep(input.dice) {
  width: 5rem;
}
table.ledger.compact td > :deep(select.status) {
  width: auto;
}
.ledger .gains {
  font-size: 0.87rem;
  font-weight: 600;
  text-align: right;
}
</style>
