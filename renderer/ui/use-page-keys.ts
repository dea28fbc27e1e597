import { onBeforeUnmount, onMounted } from 'vue'

/** Hears a page's keys wherever the focus is, even once its field has gone, but not under a dialog. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  function hear(event: KeyboardEvent): void {
    if (!document.querySelector('dialog[open]')) onKey(event)
  }
  onMounted(() => window.addEventListener('keydown', hear))
  onBeforeUnmount(() => window.removeEventListener('keydown', hear))
}
