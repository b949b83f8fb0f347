import { useState } from 'react'

import { progressInWords, upload, type UploadedPicture } from '~/features/pictures/upload'
import { listOf, t } from '~/i18n'
import { FileButton } from '~/ui/FileButton'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { isUniversalVtt } from './isUniversalVtt'
import styles from './Maps.module.css'

/** What the server read. Only a Universal VTT file has `map`, and only such a file can lack a picture. */
export interface MapPreview {
  picture: UploadedPicture | null
  map?: {
    columns: number
    rows: number
    cellSize: number | null
    offsetX: number
    offsetY: number
    notCarriedOver: string[]
  }
  floorPlan?: { walls: string; doors: string; rooms: string[] } | null
  kept?: string[]
}

function Preview({ picture, map, kept }: MapPreview) {
  return (
    <>
      {picture && <img className={styles.preview} src={picture.smallUrl} alt={t('The map’s picture')} />}
      <p>
        {map
          ? t('{columns} by {rows} cells', { columns: map.columns, rows: map.rows })
          : picture &&
            t('{width, number} by {height, number} pixels', { width: picture.width, height: picture.height })}
      </p>
      {!picture && <Hint>{t('The file holds no picture, so the map will be a blank grid.')}</Hint>}
      {kept && kept.length > 0 && <Hint>{t('Kept: {things}.', { things: listOf(kept) })}</Hint>}
      {map && map.notCarriedOver.length > 0 && (
        <Notice tone="warn">{t('Not carried over: {things}.', { things: listOf(map.notCarriedOver) })}</Notice>
      )}
    </>
  )
}

/** Takes a picture or a Universal VTT file, chosen or dropped, and previews it. */
export function MapFile({ read, onRead }: { read?: MapPreview; onRead: (read: MapPreview, fileName: string) => void }) {
  const [progress, setProgress] = useState<number>()
  const [refusal, setRefusal] = useState<string>()

  async function send(file: File | undefined) {
    if (!file || progress !== undefined) return
    setProgress(0)
    setRefusal(undefined)
    const answer = await upload<MapPreview>(
      (await isUniversalVtt(file)) ? 'pictures/uvtt' : 'pictures/',
      file,
      setProgress,
    )
    setProgress(undefined)
    if (answer.ok) onRead(answer.data, file.name)
    else setRefusal(answer.error.message)
  }

  return (
    <Stack
      gap={2}
      align="center"
      className={styles.drop}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        void send(event.dataTransfer.files[0])
      }}
    >
      <Stack gap={2} align="center" role="status">
        {read && <Preview {...read} />}
      </Stack>
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      {/* With no `accept`: a phone greys out the endings that it does not know. */}
      <FileButton isPending={progress !== undefined} onFile={send}>
        {progress !== undefined ? progressInWords(progress) : read ? t('Choose another file') : t('Choose a file')}
      </FileButton>
      {!read && <Hint>{t('A PNG, JPEG, WebP, GIF, AVIF or HEIC picture, or a .dd2vtt, .uvtt or .df2vtt map.')}</Hint>}
    </Stack>
  )
}
