import { spawn } from 'node:child_process'
import { once } from 'node:events'

/**
 * On Linux, starts a virtual display of a club laptop's size for this process, so that no other
 * window takes the focus or the clipboard. Gives the function that ends it.
 */
export async function useOwnDisplay() {
  if (process.platform !== 'linux') return () => undefined
  const server = spawn(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', '1366x768x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  )
  const [number] = await Promise.race([once(server.stdio[3], 'data'), once(server, 'exit')])
  if (server.exitCode !== null) throw new Error(`Xvfb did not start (${number})`)
  process.env.DISPLAY = `:${String(number).trim()}`
  // Electron goes by the session's type, and on Wayland would open on the real desktop.
  process.env.XDG_SESSION_TYPE = 'x11'
  delete process.env.WAYLAND_DISPLAY
  return () => server.kill()
}
