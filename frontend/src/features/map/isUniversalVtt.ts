const JSON_START = /^(\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)?\s*(\{|\/[/*])/

/** By content, since a phone renames files: JSON begins with a brace, or a stray comment, in any encoding. */
export async function isUniversalVtt(file: Blob) {
  const start = await file
    .slice(0, 256)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0))
  // Without its zero bytes, ASCII in UTF-16 or UTF-32 reads as it does in UTF-8.
  return JSON_START.test(String.fromCharCode(...new Uint8Array(start).filter((byte) => byte > 0)))
}
