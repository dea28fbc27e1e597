<!-- One of the club's players or, with `blank`, none. -->
<script setup lang="ts">
import { computed } from 'vue'
import { activePlayers, playersById } from '../../shared/campaign/model/lookup'
import { unique } from '../../shared/core/lists'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ value: string; blank?: string }>()
defineEmits<{ choose: [playerId: string] }>()
const store = useCampaign()

const ids = computed(() =>
  unique([
    ...(props.blank ? [''] : []),
    ...activePlayers(store.campaign).map(({ id }) => id),
    props.value,
  ]),
)
</script>

<template>
  <SelectField
    :value
    :options="ids"
    :label="(id) => playersById(store.campaign.players).get(id)?.name ?? blank ?? ''"
    @choose="$emit('choose', $event)"
  />
</template>
