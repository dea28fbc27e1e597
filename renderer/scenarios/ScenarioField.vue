<script setup lang="ts">
import { scenariosOf } from '../../shared/campaign/scenarios/scenarios'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import { stableComputed } from '../ui/stable-computed'

/** With `blank`, the empty choice is offered under that name. */
const props = defineProps<{ value: string; blank?: string }>()
defineEmits<{ choose: [id: string] }>()
const store = useCampaign()
const { tell } = useWords()

const names = stableComputed(() =>
  Object.fromEntries(
    scenariosOf(store.campaign, props.value).map(({ id, name }) => [id, tell(name)]),
  ),
)
</script>

<template>
  <SelectField
    :value
    :options="[...(blank ? [''] : []), ...Object.keys(names)]"
    :label="(id) => names[id] ?? blank ?? ''"
    @choose="$emit('choose', $event)"
  />
</template>
