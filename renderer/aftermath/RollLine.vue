<!-- One roll to make: typed from the table, left to Bivouac, or picked. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { subjectName } from '../../shared/campaign/armies/adjustments'
import { bonusOn, tableName, tableToRoll } from '../../shared/campaign/armies/owed-rolls'
import { diceOf } from '../../shared/campaign/model/dice-tables'
import { subjectOf, type OwedRoll, type Subject } from '../../shared/campaign/progress/register'
import { describeDice } from '../../shared/campaign/reports/rule-words'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import DiceField from '../ui/DiceField.vue'

const props = defineProps<{
  subject: Subject
  /** The tables to choose from. */
  tables: string[]
  /** Absent for a roll that no rule has asked for. */
  owed?: OwedRoll
}>()
const emit = defineEmits<{ rolled: [] }>()
const store = useCampaign()
const { t, tell, text, signed } = useWords()

const NO_PICK = -1
const id = ref(present(props.tables[0]))
const pick = ref(NO_PICK)
const table = computed(() => tableToRoll(store.campaign, id.value, props.owed))
const unit = computed(() => subjectName(store.campaign, props.subject))
const label = computed(() => t('owed.roll', { unit: unit.value, table: table.value?.name ?? '' }))
const plus = computed(
  () =>
    table.value?.plus &&
    signed(bonusOn(store.campaign, props.subject, table.value.plus, props.owed)),
)

let isSending = false

async function roll(how: { dice?: number[]; pick?: number } = {}): Promise<void> {
  if (isSending) return
  isSending = true
  const asked = {
    ...subjectOf(props.subject),
    table: id.value,
    atWill: !props.owed,
    round: props.owed?.round,
    ...how,
  }
  const isRolled = await store
    .send({ type: 'rollOnTables', rolls: [asked] })
    .finally(() => (isSending = false))
  if (isRolled) emit('rolled')
}

function chooseTable(chosen: string): void {
  id.value = chosen
  pick.value = NO_PICK
}
</script>

<template>
  <div v-if="table" class="row wrap roll-line">
    <span class="grow what"
      ><slot />
      <SelectField
        v-if="tables.length > 1"
        :aria-label="t('owed.which', { unit })"
        :value="id"
        :options="tables"
        :label="(each) => text(tableName(store.campaign, each) ?? '')"
        @choose="chooseTable"
      />
      <b v-else>{{ text(table.name) }}</b>
      <span class="small soft">{{ tell(describeDice(store.campaign, table)) }}</span>
    </span>
    <DiceField :key="id" :dice="diceOf(table)" :label @throw="roll({ dice: $event })" />
    <span class="plus">{{ plus }}</span>
    <SelectField
      class="pick"
      :aria-label="t('owed.pickFor', { what: label })"
      :value="pick"
      :options="[NO_PICK, ...table.rows.keys()]"
      :label="(at) => text(table?.rows[at]?.name ?? t('owed.pick'))"
      @choose="pick = $event"
    />
    <button v-if="pick === NO_PICK" type="button" @click="roll()">
      <Dices /> {{ t('aftermath.roll') }}
    </button>
    <button v-else type="button" class="primary" @click="roll({ pick })">
      {{ t('owed.take') }}
    </button>
  </div>
</template>

<style scoped>
.roll-line {
  gap: 0.4rem;
}
.what {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.5rem;
  min-width: 12rem;
}
.plus {
  min-width: 1.5rem;
}
.pick {
  width: 9.5rem;
  text-overflow: ellipsis;
}
button {
  min-width: 6rem;
}
</style>
