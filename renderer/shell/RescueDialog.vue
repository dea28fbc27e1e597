<!-- A campaign that cannot be opened offers its newest good backup. -->
<script setup lang="ts">
import type { Rescue } from '../../shared/api'
import { momentOf, say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import { useNotices } from '../stores/notices'
import ModalDialog from '../ui/ModalDialog.vue'
import WarningLine from '../ui/WarningLine.vue'
import { describeContents } from './backup-words'

const { rescue } = defineProps<{ rescue: Rescue }>()
const app = useApp()
const words = useWords()
const { t, tell } = words

async function restore(): Promise<void> {
  const moment = momentOf(rescue.backup.at)
  if (await app.open(ask('acceptRescue'))) useNotices().announce(say('backup.restored', { moment }))
}
</script>

<template>
  <ModalDialog :title="t('backup.rescueTitle')" @close="app.rescue = undefined" @submit="restore">
    <WarningLine>{{ tell(rescue.cause) }}</WarningLine>
    <p>
      {{
        t('backup.rescue', {
          moment: momentOf(rescue.backup.at),
          contents: describeContents(rescue.backup.contents, words),
        })
      }}
    </p>
    <template #actions>
      <button type="button" @click="app.rescue = undefined">{{ t('action.cancel') }}</button>
      <button class="primary" autofocus>{{ t('backup.restore') }}</button>
    </template>
  </ModalDialog>
</template>
