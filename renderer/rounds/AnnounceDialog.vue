<script setup lang="ts">
import { computed } from 'vue'
import { PLAN_FIELDS, planOf } from '../../shared/campaign/model/calendar'
import { useWords } from '../../shared/figures/use-words'
import PlanField from '../club/PlanField.vue'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'

const props = defineProps<{ round: number }>()
defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()
const plan = computed(() => planOf(store.campaign, props.round))
</script>

<template>
  <ModalDialog :title="t('round.number', { round })" @close="$emit('close')">
    <div class="row fields">
      <label v-for="field in PLAN_FIELDS" :key="field" class="field" :class="field">
        <span>{{ t(`calendar.${field}`) }}</span>
        <PlanField :plan :field rows="4" />
      </label>
    </div>
    <p class="small soft">{{ t('calendar.noticeHint') }}</p>
  </ModalDialog>
</template>

<style scoped>
.fields {
  gap: 0.6rem;
}
.host,
.notice {
  width: 100%;
}
</style>
