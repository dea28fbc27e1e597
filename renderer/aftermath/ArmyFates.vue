<script setup lang="ts">
import { computed } from 'vue'
import { reckon } from '../../shared/campaign/armies/reckoning'
import { veteransAt } from '../../shared/campaign/armies/veterans'
import type { Fate } from '../../shared/campaign/model/aftermath-facts'
import { isFought, playerOf } from '../../shared/campaign/model/lookup'
import type { Battle, Seat } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { outcomesOf } from '../../shared/campaign/results/verdict'
import type { SideIndex } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { useCampaign } from '../stores/campaign'
import { onColumnKey } from '../ui/column-keys'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { typedDice } from '../ui/typed-dice'

const props = defineProps<{ battle: Battle; round: number; side: SideIndex; seat: Seat }>()
const store = useCampaign()
const { t } = useWords()

const player = computed(() => playerOf(store.campaign, props.seat.playerId))
const settings = computed(() => settingsAt(store.campaign, props.round))
const outcome = computed(() => outcomesOf(store.campaign, props.battle, props.round)?.[props.side])

const lines = computed(() =>
  veteransAt(store.campaign, props.battle, props.seat, props.round).map((veteran) => {
    const { unit, strength } = veteran
    const fate = props.battle.fates?.[unit.id]
    const counts = fate && outcome.value && isFought(props.battle)
    const reckoning = counts
      ? reckon(fate, unit.character ?? false, outcome.value, settings.value)
      : undefined
    return { veteran, unit, strength, fate, reckoning, about: { unit: unit.name } }
  }),
)

const columns = computed(() => {
  const { recovery, experience } = settings.value
  const shown = {
    started: true,
    lost: true,
    dice: recovery === 'die',
    regained: recovery !== 'all',
    feats: experience,
    best: experience && outcome.value === 'loss',
    gained: experience,
  }
  return (Object.keys(shown) as (keyof typeof shown)[]).filter((column) => shown[column])
})

function record(unitId: string, change: Partial<Fate>): Promise<boolean> {
  return store.send(
    { type: 'recordFates', battleId: props.battle.id, fates: { [unitId]: change } },
    { quiet: true },
  )
}
</script>

<template>
  <p v-if="lines.length === 0" class="soft">{{ t('aftermath.noList', { name: player.name }) }}</p>
  <table v-else class="ledger compact" @keydown="onColumnKey">
    <thead>
      <tr>
        <td><PlayerNames :players="[player]" /></td>
        <th v-for="column in columns" :key="column" class="figure">
          {{ t(`aftermath.${column}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ veteran, unit, strength, fate, reckoning, about } in lines" :key="unit.id">
        <th scope="row">
          <component :is="fate && fate.lost >= strength ? 's' : 'span'">{{ unit.name }}</component>
          <div><VeteranMarks class="small soft" :veteran /></div>
        </th>
        <td v-if="veteran.absence" :colspan="columns.length" />
        <td v-for="column in veteran.absence ? [] : columns" :key="column" class="figure">
          <template v-if="column === 'started'">{{ strength }}</template>
          <NumberField
            v-else-if="column === 'lost' || column === 'feats'"
            :aria-label="t(`aftermath.${column}Of`, about)"
            :value="fate?.[column] || null"
            :save="(count) => record(unit.id, { [column]: count })"
            :clear="() => record(unit.id, { [column]: 0 })"
          />
          <TextField
            v-else-if="column === 'dice' && fate?.lost"
            class="dice"
            :aria-label="t('aftermath.diceOf', about)"
            :placeholder="t('aftermath.diceHint', { count: reckoning?.diceOwed ?? fate.lost })"
            :value="fate.dice?.join('') ?? ''"
            :save="(text) => record(unit.id, { dice: typedDice(text) })"
          />
          <input
            v-else-if="column === 'best'"
            type="checkbox"
            :aria-label="t('aftermath.bestOf', about)"
            :checked="fate?.best"
            @change="record(unit.id, { best: !fate?.best })"
          />
          <template v-else-if="column === 'regained' && fate?.lost">
            {{ reckoning?.diceOwed ? '?' : reckoning?.regained }}
          </template>
          <b v-else-if="column === 'gained' && reckoning?.experience"
            >+{{ reckoning.experience }}</b
          >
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
table.ledger.compact td > input.number {
  width: 2.8rem;
}
table.ledger.compact td > input.dice {
  width: 5rem;
}
</style>
