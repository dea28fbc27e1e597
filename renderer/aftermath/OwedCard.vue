<!-- What some armies owe, on a page that is about them. -->
<script setup lang="ts">
import { owedBy } from '../../shared/campaign/armies/owed-rolls'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import OwedList from './OwedList.vue'
import RollsMade from './RollsMade.vue'

defineProps<{ leaders: { armyId: string }[] }>()
const store = useCampaign()
const { t } = useWords()
</script>

<template>
  <OwedList
    class="card owed-card"
    :owing="owedBy(store.campaign, leaders)"
    :named="leaders.length > 1"
    ><template #title
      ><h3>{{ t('owed.title') }}</h3></template
    ></OwedList
  >
  <RollsMade />
</template>

<style scoped>
.owed-card {
  padding-block: 0.6rem;
  box-shadow: inset 3px 0 var(--accent);
}
</style>
