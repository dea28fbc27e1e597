<!-- Honours, scars and injuries that are earned and not yet rolled. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { OwedRoll } from '../../shared/campaign/armies/army-record'
import { unitName } from '../../shared/campaign/model/lookup'
import { settingsAt } from '../../shared/campaign/model/settings'
import type { Facts } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import TextField from '../ui/TextField.vue'
import { typedDice } from '../ui/typed-dice'

defineProps<{ owed: OwedRoll[] }>()
const store = useCampaign()
const { t } = useWords()

function about({ armyId, unitId, table }: OwedRoll): Facts {
  return { unit: unitName(store.campaign, armyId, unitId), table: t(`diceTable.name.${table}`) }
}

const diceFor = ({ round, table }: OwedRoll): number =>
  settingsAt(store.campaign, Math.max(round, 1))[table].dice

function roll(rolls: (OwedRoll & { dice?: number[] })[]): Promise<boolean> {
  return store.send({ type: 'rollOnTables', rolls })
}
</script>

<template>
  <section class="card stack owed">
    <div class="row">
      <h3 class="grow">{{ t('aftermath.rolls') }}</h3>
      <button v-if="owed.length > 1" type="button" @click="roll(owed)">
        <Dices /> {{ t('aftermath.rollAll') }}
      </button>
    </div>
    <div class="rolls">
      <div v-for="(each, at) in owed" :key="`${each.unitId}/${at}`" class="row">
        <span class="grow">{{ t('aftermath.owed', about(each)) }}</span>
        <TextField
          class="number"
          value=""
          :aria-label="t('aftermath.typeDice', about(each))"
          :placeholder="t('aftermath.diceHint', { count: diceFor(each) })"
          :save="(text) => roll([{ ...each, dice: typedDice(text) }])"
        />
        <button type="button" @click="roll([each])"><Dices /> {{ t('aftermath.roll') }}</button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.owed {
  gap: 0.4rem;
  padding-block: 0.6rem;
  box-shadow: inset 3px 0 var(--accent);
}
.rolls {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr));
  gap: 0.3rem 2.4rem;
}
</style>
