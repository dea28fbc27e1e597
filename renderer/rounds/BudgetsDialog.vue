<script setup lang="ts">
import { namesOn } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { SIDES } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import SettingRow from '../settings/SettingRow.vue'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

defineProps<{ battle: Battle }>()
defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()
</script>

<template>
  <ModalDialog :title="t('round.tableNumber', { table: battle.table })" @close="$emit('close')">
    <SettingRow :name="t('record.date')">
      <TextField
        type="date"
        :value="battle.date ?? ''"
        :save="
          (date) => store.send({ type: 'setGameDate', battleId: battle.id, date: date || null })
        "
      />
    </SettingRow>
    <SettingRow
      v-for="side in SIDES"
      :key="side"
      :name="t('seating.budgetOf', { names: namesOn(store.campaign, battle.sides[side]) })"
    >
      <NumberField
        whole
        :value="battle.sides[side].budget"
        :save="(budget) => store.send({ type: 'setSideBudget', battleId: battle.id, side, budget })"
      />
    </SettingRow>
  </ModalDialog>
</template>
