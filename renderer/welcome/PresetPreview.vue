<!-- The rules that the campaign would have, in full, as they would be printed. -->
<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { NewCampaign } from '../../shared/campaign/presets/new-campaign'
import type { Article } from '../../shared/campaign/reports/house-rules'
import type { Result } from '../../shared/core/result'
import RuleArticles from '../../shared/figures/RuleArticles.vue'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { forScreen } from '../ui/for-screen'
import WarningLine from '../ui/WarningLine.vue'

const props = defineProps<{ choices: Omit<NewCampaign, 'name'> }>()
const { t, tell } = useWords()
const answer = shallowRef<Result<Article[]>>()

watch(
  () => props.choices,
  async (choices) => {
    const previewed = await ask('previewCampaign', { ...choices, name: t('preset.sets') })
    if (choices === props.choices) answer.value = previewed
  },
  { immediate: true },
)
</script>

<template>
  <div class="card stack small preview" role="group" tabindex="0" :aria-label="t('preset.sets')">
    <RuleArticles v-if="answer?.ok" :articles="answer.value" />
    <WarningLine v-else-if="answer">{{ tell(forScreen(answer.refusal)) }}</WarningLine>
  </div>
</template>

<style scoped>
.preview {
  gap: 0.4rem;
  height: 21rem;
  padding: 0.6rem 0.8rem;
  overflow-y: auto;
}
.preview :deep(h3) {
  font-size: 0.95rem;
}
</style>
