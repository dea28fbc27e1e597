<script setup lang="ts">
import { ref } from 'vue'
import type { ForceSize, StandingForce } from '../../shared/campaign/forces/standing-forces'
import { LIMITS } from '../../shared/core/limits'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'

const props = defineProps<{ force: StandingForce; size: ForceSize }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()

const name = ref('')
const unitIds = ref<string[]>([])
const budget = ref(Math.floor(props.size.budget / 2))
const isOfUnits = props.size.veterans.length > 0

async function split(): Promise<void> {
  const part = isOfUnits ? [...unitIds.value] : budget.value
  const command = { forceId: props.force.id, part, name: name.value.trim() || undefined }
  if (await store.send({ type: 'splitForce', ...command })) emit('close')
}
</script>

<template>
  <ModalDialog
    :title="t('forces.splitting', { name: force.name })"
    @close="emit('close')"
    @submit="split"
  >
    <label class="field"
      ><span>{{ t('forces.newName') }}</span
      ><input v-model="name" :maxlength="LIMITS.nameLength"
    /></label>
    <fieldset v-if="isOfUnits">
      <legend class="caps">{{ t('forces.leaving') }}</legend>
      <label v-for="{ unit } in size.veterans" :key="unit.id" class="row">
        <input v-model="unitIds" type="checkbox" :value="unit.id" /> {{ unit.name }}
      </label>
    </fieldset>
    <label v-else class="check"
      >{{ t('forces.leavingPoints', { budget: size.budget }) }} <NumberField v-model="budget" whole
    /></label>
    <template #actions>
      <button type="button" @click="emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="(isOfUnits && unitIds.length === 0) || store.inFlight > 0">
        {{ t('forces.doSplit') }}
      </button>
    </template>
  </ModalDialog>
</template>
