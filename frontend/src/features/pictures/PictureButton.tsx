import { ImagePlus } from 'lucide-react'
import { useRef, useState } from 'react'

import { showRefusal } from '~/api/useAction'
import { Button, type ButtonProps } from '~/ui/Button'

import { PICTURE_TYPES, progressInWords, type UploadedPicture, uploadPicture } from './upload'

interface PictureButtonProps extends Omit<ButtonProps, 'onPress' | 'isPending'> {
  /** The button stays busy until what this returns has settled. */
  onUploaded: (picture: UploadedPicture) => unknown
}

/** Asks for a picture, uploads it, and shows its progress or why it was refused. */
export function PictureButton({ onUploaded, children, ...button }: PictureButtonProps) {
  const input = useRef<HTMLInputElement>(null)
  const [progress, setProgress] = useState<number>()

  async function send(file: File) {
    setProgress(0)
    const answer = await uploadPicture(file, setProgress)
    if (answer.ok) await onUploaded(answer.data.picture)
    else showRefusal(answer.error)
    setProgress(undefined)
  }

  return (
    <>
      <Button icon={ImagePlus} {...button} isPending={progress !== undefined} onPress={() => input.current?.click()}>
        {progress === undefined || !children ? children : progressInWords(progress)}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={PICTURE_TYPES}
        onChange={({ target }) => {
          if (target.files?.[0]) void send(target.files[0])
          // So that choosing the same file again counts as a change.
          target.value = ''
        }}
      />
    </>
  )
}
