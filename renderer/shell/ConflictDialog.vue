<!-- Another program has put a copy over the open file, and that copy lacks some changes. -->
<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import type { Conflict } from '../../shared/campaign/file/copies'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import { describeContents } from './backup-words'
import ChangeList from './ChangeList.vue'

const MergeDialog = defineAsyncComponent(() => import('../merge/MergeDialog.vue'))

defineProps<{ conflict: Conflict }>()
const store = useCampaign()
const words = useWords()
const { t } = words
const isMerging = ref(false)

function keep(copy: keyof Conflict): void {
  if (store.inFlight === 0) void store.settleConflict(copy)
}
</script>

<template>
  <MergeDialog v-if="isMerging" @close="isMerging = false" />
  <ModalDialog v-else wide insistent :title="t('conflict.title')">
    <!-- The dialog may open while a score is being typed, so no button takes the focus. -->
    <p tabindex="-1" autofocus>{{ t('conflict.intro') }}</p>
    <div class="halves close">
      <section v-for="copy in ['held', 'file'] as const" :key="copy" class="stack">
        <header>
          <h3>{{ t(`conflict.${copy}.title`) }}</h3>
          <p class="soft">
            {{ conflict[copy].contents.name }} ·
            {{ describeContents(conflict[copy].contents, words) }}
          </p>
        </header>
        <p v-if="conflict[copy].ownChanges.length === 0">{{ t(`conflict.${copy}.nothing`) }}</p>
        <template v-else>
          <p>{{ t(`conflict.${copy}.own`, { count: conflict[copy].ownChanges.length }) }}</p>
          <ChangeList :changes="conflict[copy].ownChanges" />
        </template>
      </section>
    </div>
    <p class="soft">{{ t('conflict.bothKept') }}</p>
    <template #actions>
      <button type="button" class="quiet" @click="store.saveAs">{{ t('menu.saveAs') }}</button>
      <span class="grow" />
      <button type="button" @click="keep('file')">{{ t('conflict.file.keep') }}</button>
      <button type="button" @click="keep('held')">{{ t('conflict.held.keep') }}</button>
      <button type="button" class="primary" @click="isMerging = true">
        {{ t('merge.offer') }}
      </button>
    </template>
  </ModalDialog>
</template>
