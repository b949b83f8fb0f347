import { zipSync } from 'fflate'

export const MOST_MEGABYTES = 500

const CARRIED = /\.(md|markdown|png|jpe?g|jfif|webp|gif|avif|hei[cf])$/i
const HIDDEN = /\/\./

const pathOf = (file: File) => file.webkitRelativePath || file.name

/** The server reads a folder as a zip. Of a file that it would not carry over, it gets only the name, to list. */
export async function packFolder(files: File[]): Promise<Blob | 'too large'> {
  const visible = files.filter((file) => !HIDDEN.test(pathOf(file)))
  const carried = new Set(visible.filter((file) => CARRIED.test(file.name)))
  if ([...carried].reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES << 20) return 'too large'
  const members: Record<string, Uint8Array> = {}
  for (const file of visible) {
    const path = file.webkitRelativePath ? pathOf(file) : `files/${file.name}`
    members[path.replace(/^\.+/, '_')] = new Uint8Array(carried.has(file) ? await file.arrayBuffer() : [])
  }
  return new Blob([zipSync(members, { level: 0 })])
}
