import { ImagePlus } from 'lucide-react'
import { useState } from 'react'

import { showRefusal } from '~/api/useAction'
import type { ButtonProps } from '~/ui/Button'
import { FileButton } from '~/ui/FileButton'

import { PICTURE_TYPES, progressInWords, type UploadedPicture, uploadPicture } from './upload'

interface PictureButtonProps extends Omit<ButtonProps, 'onPress' | 'isPending'> {
  /** The button stays busy until what this returns has settled. */
  onUploaded: (picture: UploadedPicture) => unknown
}

/** Asks for a picture, uploads it, and shows its progress or why it was refused. */
export function PictureButton({ onUploaded, children, ...button }: PictureButtonProps) {
  const [progress, setProgress] = useState<number>()

  async function send(file: File) {
    setProgress(0)
    const answer = await uploadPicture(file, setProgress)
    if (answer.ok) await onUploaded(answer.data.picture)
    else showRefusal(answer.error)
    setProgress(undefined)
  }

  return (
    <FileButton icon={ImagePlus} {...button} accept={PICTURE_TYPES} isPending={progress !== undefined} onFile={send}>
      {progress === undefined || !children ? children : progressInWords(progress)}
    </FileButton>
  )
}
