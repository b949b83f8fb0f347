import { FileUp } from 'lucide-react'
import { useRef } from 'react'

import { Button, type ButtonProps } from './Button'

interface FileButtonProps extends Omit<ButtonProps, 'onPress'> {
  accept?: string
  onFile: (file: File) => unknown
}

/** Asks for one file. */
export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={FileUp} {...button} onPress={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0])
          // So that choosing the same file again counts as a change.
          target.value = ''
        }}
      />
    </>
  )
}
