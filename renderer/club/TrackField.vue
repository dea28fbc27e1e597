<script setup lang="ts">
import { computed } from 'vue'
import { trackOf } from '../../shared/campaign/model/tracks'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ value: string; among: string[] }>()
defineEmits<{ choose: [id: string] }>()
const store = useCampaign()
const { text } = useWords()

const ids = computed(() => unique([...props.among, props.value]))
</script>

<template>
  <SelectField
    :value
    :options="ids"
    :label="(id) => text(trackOf(store.campaign, id).name)"
    @choose="$emit('choose', $event)"
  />
</template>
