<!-- Where the player sits, against whom, and what they are to play. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import type { TablePage } from '../../shared/campaign/phones/table-page'
import { sum } from '../../shared/core/lists'
import { opposite } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { titleOf } from './fixture-words'
import { send, waiting } from './outbox'

const props = defineProps<{ table: TablePage; round: number }>()
defineEmits<{ referee: [] }>()
const words = useWords()
const { t, tell } = words

const fielded = computed(() =>
  sum(props.table.units.map(({ cost, isBenched }) => (isBenched ? 0 : (cost ?? 0)))),
)

function toggle(unitId: string): void {
  const { battleId, units } = props.table
  const benched = units.flatMap(({ id, isBenched }) => (isBenched !== (id === unitId) ? id : []))
  void send({ type: 'pickForce', battleId, benched }, { quiet: true })
}
</script>

<template>
  <section class="card stack table">
    <div class="row tight">
      <h2 class="grow">{{ t('round.tableNumber', { table: table.table }) }}</h2>
      <span class="caps">{{ t('round.number', { round }) }}</span>
    </div>
    <dl>
      <template v-if="table.sides[table.side].length > 1">
        <dt>{{ t('phone.yourSide') }}</dt>
        <dd><PlayerNames :players="table.sides[table.side]" /></dd>
      </template>
      <dt>{{ t('standings.opponent') }}</dt>
      <dd><PlayerNames :players="table.sides[opposite(table.side)]" /></dd>
      <dt>{{ t('round.scenario') }}</dt>
      <dd>{{ titleOf(table, words) }}</dd>
      <template v-if="table.role">
        <dt>{{ t('phone.role') }}</dt>
        <dd>{{ t(`role.${table.role}`) }}</dd>
      </template>
      <dt>{{ t('setting.budget') }}</dt>
      <dd>{{ t('count.points', { count: table.budgets[table.side] }) }}</dd>
      <template v-if="table.verdict">
        <dt>{{ t('round.result') }}</dt>
        <dd>
          <b>{{ tell(table.verdict) }}</b>
          <div v-if="table.result?.kind === 'scores'">
            {{
              t('phone.scores', {
                own: table.result.scores[table.side],
                theirs: table.result.scores[opposite(table.side)],
              })
            }}
          </div>
        </dd>
      </template>
    </dl>
    <template v-if="!table.isSettled">
      <p v-for="(line, at) in table.briefing" :key="at" class="small soft prose">
        {{ tell(line) }}
      </p>
      <details v-if="table.picksForce && table.units.length">
        <summary>{{ t('phone.force', { points: fielded }) }}</summary>
        <label
          v-for="{ id, name, cost, isBenched } in table.units"
          :key="id"
          class="row tight check pick"
        >
          <input
            type="checkbox"
            :checked="!isBenched"
            :disabled="waiting > 0"
            @click.prevent="toggle(id)"
          />
          <span class="grow">{{ name }}</span>
          <span class="soft">{{ cost === null ? '' : words.number(cost) }}</span>
        </label>
      </details>
      <button v-if="table.referee" type="button" @click="$emit('referee')">
        <Dices /> {{ t('phone.referee') }}
      </button>
    </template>
  </section>
</template>

<style scoped>
.table {
  box-shadow: inset 0 3px var(--accent);
}
h2 {
  font-size: 1.6rem;
}
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.25rem 0.9rem;
  margin: 0;
}
dt {
  color: var(--ink-soft);
}
dd {
  margin: 0;
}
.pick {
  display: flex;
}
</style>
