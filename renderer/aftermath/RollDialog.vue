<!-- A roll that no rule has asked for. -->
<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { subjectName } from '../../shared/campaign/armies/adjustments'
import { holderOf, tablesFor } from '../../shared/campaign/armies/offers'
import type { Subject } from '../../shared/campaign/progress/register'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import RollLine from './RollLine.vue'

const props = defineProps<{ subject: Subject }>()
defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()
const body = useTemplateRef<HTMLElement>('body')

const tables = tablesFor(store.campaign, holderOf(props.subject)).map(({ id }) => id)

onMounted(() => body.value?.querySelector('input')?.focus())
</script>

<template>
  <ModalDialog
    wide
    :title="t('owed.atWillFor', { unit: subjectName(store.campaign, subject) })"
    @close="$emit('close')"
  >
    <div ref="body" class="stack">
      <RollLine :subject :tables @rolled="$emit('close')" />
      <p class="small soft">{{ t('owed.keys') }}</p>
    </div>
    <template #actions
      ><button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button></template
    >
  </ModalDialog>
</template>
