<!-- The rolls made since this list was opened, to be read out or taken back. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { subjectName } from '../../shared/campaign/armies/adjustments'
import { tableName } from '../../shared/campaign/armies/owed-rolls'
import { markRolled } from '../../shared/campaign/armies/veterans'
import { describeMark, shownMark } from '../../shared/campaign/progress/marks'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import RolledDice from './RolledDice.vue'

const store = useCampaign()
const { t, text } = useWords()

const earlier = new Set(store.campaign.rolls.map(({ id }) => id))
const made = computed(() =>
  store.campaign.rolls
    .filter(({ id }) => !earlier.has(id))
    .toReversed()
    .map((roll) => ({ roll, mark: shownMark(store.campaign, markRolled(store.campaign, roll)) })),
)
</script>

<template>
  <ul v-if="made.length" class="plain-list sentences" aria-live="polite">
    <li v-for="{ roll, mark } in made" :key="roll.id" class="row">
      <span class="grow"
        ><b>{{
          t('owed.made', {
            unit: subjectName(store.campaign, roll),
            table: tableName(store.campaign, roll.table) ?? '',
            mark: describeMark(mark),
          })
        }}</b>
        {{ ' ' }}<span class="small soft">{{ text(mark.text) }}</span></span
      >
      <RolledDice :roll />
      <IconButton
        :icon="X"
        :label="t('army.reroll')"
        @click="store.send({ type: 'removeRoll', id: roll.id })"
      />
    </li>
  </ul>
</template>
