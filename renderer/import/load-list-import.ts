import type { useListImport } from './list-import'

/** For what is on screen from the launch. The import, with its readers, is loaded at its first use. */
export async function loadListImport(): Promise<ReturnType<typeof useListImport>> {
  return (await import('./list-import')).useListImport()
}
