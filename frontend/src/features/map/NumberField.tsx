import { useState } from 'react'

import { type FieldProps, TextField } from '~/ui/Field'

interface NumberFieldProps extends FieldProps {
  value: number
  onChange: (value: number) => void
  min?: number
  isWhole?: boolean
}

/** It keeps what is being typed, such as "1" on the way to "128", and passes on only numbers that can be used. */
export function NumberField({ value, onChange, min, isWhole, ...field }: NumberFieldProps) {
  const [typed, setTyped] = useState<{ text: string; over: number }>()
  function type(text: string) {
    const number = Number(text)
    const isUsable = text !== '' && number >= (min ?? -Infinity) && (!isWhole || Number.isInteger(number))
    setTyped({ text, over: isUsable ? number : value })
    if (isUsable) onChange(number)
  }
  const isTyping = typed && Math.abs(typed.over - value) < 0.01
  return (
    <TextField
      {...field}
      type="number"
      required
      min={min}
      step={isWhole ? 1 : 'any'}
      value={isTyping ? typed.text : String(Math.round(value * 100) / 100)}
      onChange={type}
    />
  )
}
