// What the app knows of each game before loading it.
import type { ComponentType, ReactNode } from 'react'

import type { Ruleset } from '~/api/generated/table/table'

/** The default export of `rulesets/NAME/about.tsx`. It is in the first bundle, so its pages are `lazy`. */
export interface About {
  ruleset: Ruleset
  title: () => string
  blurb: () => string
  credit: () => ReactNode
  poster: string
  /** Pages that need no sign-in, at `#/NAME/PATH`. */
  pages: { path: string; title: () => string; Page: ComponentType }[]
}

export const RULESETS = Object.values(
  import.meta.glob<About>('../rulesets/*/about.tsx', { import: 'default', eager: true }),
).reverse()

export const aboutOf = (ruleset: string) => RULESETS.find((about) => about.ruleset === ruleset)

export const pagePath = (about: About, path: string) => `/${about.ruleset.toLowerCase()}/${path}`
