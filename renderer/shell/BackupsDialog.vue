<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Backup } from '../../shared/campaign/file/backups'
import { momentOf } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import { describeContents, describeReason } from './backup-words'

const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const words = useWords()
const { t } = words

const backups = shallowRef<Backup[]>()
void ask('listBackups').then((list) => (backups.value = list))

async function restore(backup: Backup): Promise<void> {
  if (!store.inFlight && (await store.restore(backup.file))) emit('close')
}
</script>

<template>
  <ModalDialog wide :title="t('backup.title')" @close="$emit('close')" @submit="$emit('close')">
    <p class="soft">{{ t('backup.intro') }}</p>
    <progress v-if="!backups" :aria-label="t('backup.title')" />
    <p v-else-if="backups.length === 0">{{ t('backup.none') }}</p>
    <table v-else class="ledger">
      <tbody>
        <tr v-for="backup in backups" :key="backup.file">
          <th scope="row">{{ words.tell(momentOf(backup.at)) }}</th>
          <td class="soft">{{ describeReason(backup, words) }}</td>
          <td>{{ describeContents(backup.contents, words) }}</td>
          <td class="figure">
            <button v-if="backup.contents" type="button" @click="restore(backup)">
              {{ t('backup.restore') }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <template #actions>
      <button class="primary" autofocus>{{ t('action.close') }}</button>
    </template>
  </ModalDialog>
</template>
