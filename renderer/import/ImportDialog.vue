<script setup lang="ts">
import { computed } from 'vue'
import { firstDuplicate } from '../../shared/core/lists'
import { nameKey } from '../../shared/core/names'
import { useWords } from '../../shared/figures/use-words'
import { COLUMN_ROLES } from '../../shared/rosters/tables/columns'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import WarningLine from '../ui/WarningLine.vue'
import { useListImport } from './list-import'
import PendingListRow from './PendingListRow.vue'
import TablePreview from './TablePreview.vue'
import TextPreview from './TextPreview.vue'

const store = useCampaign()
const pending = useListImport()
const { t } = useWords()

const doubled = computed(() => firstDuplicate(pending.owned.map(({ owner }) => nameKey(owner))))
const unowned = computed(() => pending.lists.length - pending.owned.length)
const canConfirm = computed(
  () =>
    pending.owned.length + pending.newcomers.length > 0 &&
    !doubled.value &&
    pending.filesLeft === 0,
)
const hasContent = computed(() =>
  pending.sources.some(({ lists, table }) => table ?? lists.length > 0),
)
</script>

<template>
  <ModalDialog
    v-if="pending.sources.length + pending.filesLeft > 0"
    :title="t('import.title')"
    wide
    @close="pending.discard"
    @submit="canConfirm && pending.confirm()"
  >
    <div>
      <section v-for="(source, index) in pending.sources" :key="index" class="stack source">
        <TablePreview
          v-if="source.table"
          :name="source.name"
          v-bind="source.table"
          :roles="COLUMN_ROLES"
          :label="(role) => t(`column.${role}`)"
          @remap="pending.remap(source, $event)"
        />
        <WarningLine v-if="source.refusal">
          {{ t('import.unreadable', { source: source.name, cause: source.refusal }) }}
        </WarningLine>
        <p v-if="source.players.length">
          {{ t('import.playersFound', { count: source.players.length }) }}
          <span class="soft">{{ source.players.map(({ name }) => name).join(', ') }}</span>
        </p>
        <PendingListRow
          v-for="(entry, at) in source.lists"
          :key="at"
          v-model:owner="entry.owner"
          v-model:links="entry.links"
          v-model:waits="entry.waits"
          v-model:qualities="entry.qualities"
          :list="entry.list"
          :source="source.name"
          :clashes="nameKey(entry.owner) === doubled"
        />
        <TextPreview
          v-if="source.text"
          v-bind="source.text"
          @choose="pending.chooseLines(source, $event)"
        />
      </section>
    </div>
    <datalist id="player-names">
      <option v-for="{ id, name } in store.campaign.players" :key="id" :value="name" />
    </datalist>
    <label v-if="pending.filesLeft > 0" class="row"
      ><progress class="grow" />{{ t('import.filesLeft', { count: pending.filesLeft }) }}</label
    >

    <template #actions>
      <WarningLine v-if="doubled" class="grow">{{ t('import.doubled') }}</WarningLine>
      <p v-else-if="unowned > 0" class="grow small soft">
        {{ t('import.unowned', { count: unowned }) }}
      </p>
      <button type="button" @click="pending.discard">
        {{ t(hasContent || pending.filesLeft > 0 ? 'action.cancel' : 'action.close') }}
      </button>
      <button v-if="hasContent" class="primary" :disabled="!canConfirm">
        <template v-if="pending.lists.length">{{
          t('import.submit', { count: pending.owned.length })
        }}</template>
        <template v-else>{{ t('players.addCount', { count: pending.newcomers.length }) }}</template>
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.source {
  gap: 0.4rem;
  padding-block: 0.35rem;
  border-bottom: 1px solid var(--line);
}
</style>
