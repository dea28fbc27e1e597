<script setup lang="ts">
import { ref } from 'vue'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { bySide, SIDES } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import ScenarioField from '../scenarios/ScenarioField.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ModalDialog from '../ui/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const scenario = ref('encounter')
const playerIds = ref(bySide((side) => store.campaign.players[side]?.id ?? ''))

async function add(): Promise<void> {
  const command = {
    type: 'addQuickBattle',
    playerIds: playerIds.value,
    scenario: scenario.value,
  } as const
  if (!(await store.send(command))) return
  view.desk = store.campaign.quickBattles.at(-1)?.id
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('desk.quick')" @close="$emit('close')" @submit="add">
    <p class="soft">{{ t('desk.quickHint') }}</p>
    <label class="field">
      <span>{{ t('round.scenario') }}</span>
      <ScenarioField :value="scenario" @choose="scenario = $event" />
    </label>
    <label v-for="side in SIDES" :key="side" class="field">
      <span v-if="scenarioOf(store.campaign, scenario).assignedRoles">{{
        t(side === 0 ? 'role.attacker' : 'role.defender')
      }}</span>
      <span v-else>{{ t(side === 0 ? 'standings.player' : 'standings.opponent') }}</span>
      <select v-model="playerIds[side]">
        <option v-for="{ id, name } in store.campaign.players" :key="id" :value="id">
          {{ name }}
        </option>
      </select>
    </label>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary">{{ t('desk.muster') }}</button>
    </template>
  </ModalDialog>
</template>
