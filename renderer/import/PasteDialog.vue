<script setup lang="ts">
import { ref } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { useView } from '../stores/view'
import ModalDialog from '../ui/ModalDialog.vue'
import { useListImport } from './list-import'

const emit = defineEmits<{ close: [] }>()
const view = useView()
const { t } = useWords()

const text = ref('')

function read(): void {
  if (!text.value.trim()) return
  emit('close')
  void useListImport().readPasted(text.value, view.pastingFor)
}
</script>

<template>
  <ModalDialog :title="t('paste.title')" wide @close="$emit('close')" @submit="read">
    <label class="field">
      <span>{{ t('paste.hint') }}</span>
      <textarea
        v-model="text"
        rows="15"
        autofocus
        @keydown.ctrl.enter="read"
        @keydown.meta.enter="read"
      />
    </label>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!text.trim()">{{ t('paste.read') }}</button>
    </template>
  </ModalDialog>
</template>
