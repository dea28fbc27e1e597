<!-- What each copy has done since they parted, and the choices that merging them takes. -->
<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { MergePreview } from '../../shared/api'
import { MERGE_SIDES, type MergePick } from '../../shared/campaign/merge/choices'
import { toggled } from '../../shared/core/lists'
import type { Message } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import ChangeList from '../shell/ChangeList.vue'
import ImpactLists from '../shell/ImpactLists.vue'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import WarningLine from '../ui/WarningLine.vue'
import ConflictChoice from './ConflictChoice.vue'

/** Without a `file`, the other copy is the one that was put over the open file. */
defineProps<{ file?: string }>()
defineEmits<{ close: []; open: [] }>()
const store = useCampaign()
const { t, tell } = useWords()

const picks = ref<Record<string, MergePick>>({})
const joins = ref<string[]>([])
const preview = shallowRef<MergePreview>()
const refusal = shallowRef<Message>()
const isCurrent = ref(false)
const choices = computed(() => ({ picks: { ...picks.value }, joins: [...joins.value] }))
const isDecided = computed(
  () => isCurrent.value && preview.value?.conflicts.every(({ pick }) => pick),
)

watch(
  [choices, () => store.calmRevision],
  async (_now, _was, onCleanup) => {
    const request = new AbortController()
    onCleanup(() => request.abort())
    isCurrent.value = false
    const answer = await ask('previewMerge', choices.value)
    if (request.signal.aborted) return
    preview.value = answer.ok ? answer.value : undefined
    refusal.value = answer.ok ? undefined : answer.refusal
    isCurrent.value = true
  },
  { immediate: true },
)

function pickAll(side: MergePick): void {
  picks.value = Object.fromEntries(preview.value?.conflicts.map(({ key }) => [key, side]) ?? [])
}

function merge(): void {
  if (preview.value && isDecided.value && store.inFlight === 0) {
    void store.merge(choices.value, preview.value.revision)
  }
}
</script>

<template>
  <ModalDialog wide :title="t('merge.title')" @close="$emit('close')" @submit="merge">
    <p tabindex="-1" autofocus>{{ file ? t('merge.from', { file }) : t('merge.fromTheFile') }}</p>
    <WarningLine v-if="refusal">{{ tell(refusal) }}</WarningLine>
    <template v-if="preview">
      <div class="halves close">
        <section v-for="({ changes, earlier }, side) in preview.doings" :key="side">
          <h3>{{ t(`merge.since.${MERGE_SIDES[side] ?? 'ours'}`) }}</h3>
          <p v-if="earlier > 0" class="soft">{{ t('merge.earlier', { count: earlier }) }}</p>
          <ChangeList v-if="changes.length > 0" :changes />
          <p v-else-if="earlier === 0" class="soft">{{ t('merge.nothingDone') }}</p>
        </section>
      </div>
      <p v-if="preview.changesNothing" class="card">{{ t('merge.nothingNew') }}</p>
      <div v-if="preview.namesakes.length > 0">
        <label v-for="name in preview.namesakes" :key="name" class="check">
          <input
            type="checkbox"
            :checked="joins.includes(name)"
            @change="joins = toggled(joins, name)"
          />
          {{ t('merge.join', { name }) }}
        </label>
        <p class="small soft">{{ t('merge.joinHint') }}</p>
      </div>
      <div v-if="preview.conflicts.length > 0" class="row">
        <h3 class="grow">{{ t('merge.toPick', { count: preview.conflicts.length }) }}</h3>
        <button
          v-for="side in preview.conflicts.length > 1 ? MERGE_SIDES : []"
          :key="side"
          type="button"
          class="link small"
          @click="pickAll(side)"
        >
          {{ t(`merge.allOf.${side}`) }}
        </button>
      </div>
      <ConflictChoice
        v-for="conflict in preview.conflicts"
        :key="conflict.key"
        v-model="picks[conflict.key]"
        :conflict
      />
      <ImpactLists v-if="isDecided" :impact="preview.impact" />
    </template>
    <template #actions>
      <button v-if="file" type="button" class="quiet" @click="$emit('open')">
        {{ t('merge.openInstead') }}
      </button>
      <span class="grow" />
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button v-if="!file || !preview?.changesNothing" class="primary" :disabled="!isDecided">
        {{ t('merge.submit') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves :deep(ol) {
  max-height: 10rem;
}
</style>
