import { watchEffect, type Ref } from 'vue'

export function useResize(
  box: Readonly<Ref<HTMLElement | null>>,
  onResize: (size: DOMRectReadOnly) => void,
): void {
  watchEffect((onCleanup) => {
    const observer = new ResizeObserver(([entry]) => entry && onResize(entry.contentRect))
    if (box.value) observer.observe(box.value)
    onCleanup(() => observer.disconnect())
  })
}
