<!-- All that is owed tonight, in one list. -->
<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { countOwed, owedBy } from '../../shared/campaign/armies/owed-rolls'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import OwedList from './OwedList.vue'
import RollsMade from './RollsMade.vue'

defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()
const body = useTemplateRef<HTMLElement>('body')
const done = useTemplateRef<HTMLElement>('done')

const owing = computed(() => owedBy(store.campaign))

onMounted(() => body.value?.querySelector<HTMLElement>('.lines :is(input, button)')?.focus())
watch(
  () => countOwed(owing.value),
  (count) => count === 0 && done.value?.focus(),
)
</script>

<template>
  <ModalDialog wide :title="t('owed.title')" @close="$emit('close')" @submit="$emit('close')">
    <div ref="body" class="stack">
      <OwedList :owing named />
      <p v-if="!countOwed(owing)" class="soft">{{ t('owed.nothing') }}</p>
      <RollsMade />
    </div>
    <template #actions
      ><button ref="done" class="primary">{{ t('action.done') }}</button></template
    >
  </ModalDialog>
</template>
