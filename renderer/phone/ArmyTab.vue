<script setup lang="ts">
import { computed } from 'vue'
import type { OwnPage } from '../../shared/campaign/phones/player-page'
import { useWords } from '../../shared/figures/use-words'
import WarningLine from '../ui/WarningLine.vue'
import ListCard from './ListCard.vue'
import PurchaseButtons from './PurchaseButtons.vue'

const props = defineProps<{ own: OwnPage }>()
const { t, tell, text, number } = useWords()

const army = computed(() => props.own.army)
</script>

<template>
  <section v-if="army.list ?? own.balances.length + army.purchases.length" class="stack">
    <div class="row ruled">
      <h2 class="grow">{{ army.list?.name ?? t('phone.tab.army') }}</h2>
      <span v-if="army.list?.points" class="soft">{{
        t('count.points', { count: army.list.points })
      }}</span>
    </div>
    <WarningLine v-if="army.check.state === 'over'">{{
      t('listState.overBudget', { excess: army.check.excess, budget: army.check.budget })
    }}</WarningLine>
    <p v-if="own.balances.length" class="row wrap">
      <span v-for="({ name, value }, at) in own.balances" :key="at"
        >{{ text(name) }} <b>{{ number(value) }}</b></span
      >
    </p>
    <p v-for="({ name, text: effect }, at) in army.marks" :key="at">
      <b>{{ tell(name) }}</b> {{ text(effect) }}
    </p>
    <PurchaseButtons :purchases="army.purchases" />

    <ul class="plain-list sentences">
      <li v-for="unit in army.units" :key="unit.id">
        <div class="row">
          <b class="grow">{{ unit.name }}</b>
          <span v-if="unit.absence" class="tag accent">{{
            t(`army.absence.${unit.absence}`)
          }}</span>
          <span>{{ unit.strength }}/{{ unit.full }}</span>
          <span v-if="unit.cost !== null" class="small soft cost">{{
            t('count.points', { count: unit.cost })
          }}</span>
        </div>
        <p v-for="({ name, value, rank }, at) in unit.tracks" :key="at" class="small soft">
          {{ t('track.value', { name, value }) }}
          <template v-if="rank">({{ text(rank) }})</template>
        </p>
        <p v-for="({ name, text: effect }, at) in unit.marks" :key="at" class="small">
          <b>{{ tell(name) }}</b> {{ text(effect) }}
        </p>
        <details v-if="unit.purchases.length">
          <summary class="small">{{ t('phone.spendOn', { name: unit.name }) }}</summary>
          <div class="stack"><PurchaseButtons :purchases="unit.purchases" /></div>
        </details>
      </li>
    </ul>
    <details v-for="({ name, purchases }, at) in army.regions" :key="at">
      <summary>{{ t('phone.actIn', { name }) }}</summary>
      <div class="stack"><PurchaseButtons :purchases /></div>
    </details>
  </section>
  <ListCard :army />
</template>

<style scoped>
.cost {
  min-width: 3.4rem;
  text-align: right;
}
</style>
