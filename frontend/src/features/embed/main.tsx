import '~/ui/base.css'

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

import { noticeWaking } from '~/api/line'
import { followReleases } from '~/app/releases'
import { Contained } from '~/ui/Contained'
import { loadLanguage } from '~/ui/language'
import { followTheme, useTheme } from '~/ui/theme'

import { EmbedPage } from './EmbedPage'
import { lookIn } from './look'

const look = lookIn(location.search)
useTheme.setState(look.theme, true)
followTheme()
noticeWaking()
followReleases()
// A frame whose colour scheme differs from its parent's is painted opaque.
if (look.isTransparent) Object.assign(document.documentElement.style, { background: 'none', colorScheme: 'normal' })
addEventListener('hashchange', () => location.reload())

void loadLanguage().then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <Contained>
        <EmbedPage />
      </Contained>
    </StrictMode>,
  )
})
