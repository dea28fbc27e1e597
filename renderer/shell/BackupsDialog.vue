<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Backup } from '../../shared/campaign/file/backups'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import { useNotices } from '../stores/notices'
import ModalDialog from '../ui/ModalDialog.vue'
import { contentsOf, momentOf } from './backup-words'

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const words = useWords()
const { t } = words

const backups = shallowRef<Backup[]>()
void ask('listBackups').then((list) => (backups.value = list))

async function restore(backup: Backup): Promise<void> {
  if (!(await app.open(ask('restoreBackup', { file: backup.file })))) return
  emit('close')
  useNotices().announce(say('backup.restored', { moment: momentOf(backup, words) }))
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
          <th scope="row">{{ momentOf(backup, words) }}</th>
          <td class="soft">{{ t(`backup.reason.${backup.reason}`) }}</td>
          <td>{{ contentsOf(backup, words) }}</td>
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
