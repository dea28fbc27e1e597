import { open, rename } from 'node:fs/promises'

/** Stringify, write, flush, rename, flush the folder. */
export async function bareWrite(folder, data) {
  const file = await open(folder.at('bare.tmp'), 'w')
  await file.writeFile(JSON.stringify(data, null, '\t'))
  await file.sync().then(() => file.close())
  await rename(folder.at('bare.tmp'), folder.at('bare.json'))
  const parent = await open(folder.path)
  await parent.sync().then(() => parent.close())
}
