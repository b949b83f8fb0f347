import { type ComponentType, Suspense } from 'react'

import { Contained } from '~/ui/Contained'

import { type Extension, usePlugins } from './game'

type SlotName = Exclude<keyof Extension, 'inPreview' | 'panels' | 'shortcuts' | 'settings' | 'logParts'>
type PropsOf<Name extends SlotName> = NonNullable<Extension[Name]> extends ComponentType<infer Props> ? Props : object

/** Renders what the game and the features put in one place. */
export function Slot<Name extends SlotName>(slot: { name: Name } & PropsOf<Name>) {
  const { name, ...props }: { name: SlotName } = slot
  return usePlugins().extensions.map((extension, index) => {
    const Component = extension[name] as ComponentType<object> | undefined
    return (
      Component && (
        <Contained key={index}>
          <Suspense>
            <Component {...props} />
          </Suspense>
        </Contained>
      )
    )
  })
}
