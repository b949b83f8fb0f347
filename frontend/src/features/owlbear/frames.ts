// Messages between the extension's own frames in one Owlbear tab. Owlbear's broadcasts would reach other extensions.

export type FrameMessage =
  { kind: 'askConnection' } | { kind: 'connection'; secret?: string; wasCutOff?: boolean } | { kind: 'showTokens' }

/** Tells this server's frames from those of another NDT under the same origin. */
const HOME = new URL('.', location.href).href

function isSameOrigin(frame: Window) {
  try {
    return frame.location.origin === location.origin
  } catch {
    return false
  }
}

export function tellFrames(message: FrameMessage) {
  for (let index = 0; index < parent.length; index++) {
    const frame = parent[index]
    if (frame && frame !== window && isSameOrigin(frame)) frame.postMessage({ home: HOME, message }, location.origin)
  }
}

/** Returns the way to stop listening. */
export function onFrameMessage(listener: (message: FrameMessage) => void) {
  const hear = ({ origin, data }: MessageEvent) => {
    if (origin === location.origin && data?.home === HOME) listener(data.message)
  }
  addEventListener('message', hear)
  return () => removeEventListener('message', hear)
}
